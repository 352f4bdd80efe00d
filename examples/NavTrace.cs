// Put this on a character in Unity, and run: navtrace serve game.jsonl --follow
using System;
using System.IO;
using UnityEngine;

public class NavTrace : MonoBehaviour
{
    static StreamWriter file;

    // Invariant, or a German locale would write 1,5. Call it for events of your own too.
    public static void Emit(FormattableString fields)
    {
        if (file == null)
        {
            file = new StreamWriter(new FileStream("game.jsonl", FileMode.Create, FileAccess.Write, FileShare.Read)) { AutoFlush = true };
            file.WriteLine("{\"format\":\"navtrace\",\"version\":1,\"lesson\":\"my-game\"}");
        }
        file.WriteLine("{" + FormattableString.Invariant(fields).Replace('\'', '"') + "}");
    }

    void FixedUpdate() => Emit($"'type':'draw.point','id':'{GetInstanceID()}','at':[{transform.position.x},{transform.position.z}]");

    void OnApplicationQuit() { file?.Close(); file = null; }
}
