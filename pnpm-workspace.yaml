packages:
  - db
  - packages/*
  - services/*
  - scripts
  - deploy

nodeVersion: 24.18.1

# Tests of every package use @dpq/testing, which in turn starts those packages.
ignoreWorkspaceCycles: true

allowBuilds:
  node: true
  '@parcel/watcher': false
  '@swc/core': false
  '@google/genai': false
  cpu-features: false
  esbuild: false
  onnxruntime-node: false
  protobufjs: false
  sharp: false
  ssh2: false
  unrs-resolver: false
