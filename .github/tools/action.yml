name: Tools
description: Installs Rust with its wasm target, Node.js and wasm-opt

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 20
        package-manager-cache: false
    # A fixed Rust, since a later clippy has more to say.
    - shell: bash
      run: |
        rustup toolchain install 1.95 --no-self-update --target wasm32-unknown-unknown --component clippy,rustfmt
        rustup default 1.95
        npm install --global binaryen@121.0.0
