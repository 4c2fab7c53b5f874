packages: [packages/*, apps/*, examples, scripts/check-*]
engineStrict: true
# A script must not install what `npm run setup` has left out.
verifyDepsBeforeRun: false
allowBuilds:
  "@google/genai": false
  "@swc/core": false
  esbuild: false
  node-llama-cpp: false
  protobufjs: false
# The CUDA builds weigh 600 MB. Metal and Vulkan cover the same GPUs. docs/install.md says how npm is kept from them.
overrides:
  "@node-llama-cpp/linux-x64-cuda:optional": "-"
  "@node-llama-cpp/linux-x64-cuda-ext:optional": "-"
  "@node-llama-cpp/win-x64-cuda:optional": "-"
  "@node-llama-cpp/win-x64-cuda-ext:optional": "-"
  # Its 5.1 needs Node 22.
  "knip>strip-json-comments": 5.0.3
# It parses with TypeScript's JavaScript API, which version 7 does not have.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: ~5.9.3
permissions:
  "@copilotkit/aimock":
    skills: false
  ai:
    skills: false
  arktype:
    skills: false
