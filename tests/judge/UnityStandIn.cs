// As much of Unity as examples/NavTrace.cs needs, in a locale that writes 1,5.
using System.Globalization;
using System.Reflection;

namespace UnityEngine
{
    public struct Vector3 { public float x, y, z; }
    public class Transform { public Vector3 position = new Vector3 { x = 1.5f, y = 9, z = -2.25f }; }

    public class MonoBehaviour
    {
        public Transform transform = new Transform();
        public int GetInstanceID() => -7;

        static void Main()
        {
            CultureInfo.CurrentCulture = new CultureInfo("de-DE");
            foreach (var name in new[] { "FixedUpdate", "OnApplicationQuit" })
                typeof(NavTrace).GetMethod(name, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(new NavTrace(), null);
        }
    }
}
