appId: app.portcullis.editor
productName: Portcullis
copyright: Copyright © The Portcullis authors
artifactName: Portcullis-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: packaging
icon: packaging/icon.png

# Every dependency is already bundled into out/.
files:
  - out/{main,preload,renderer}/**
  - LICENSE
  - THIRD-PARTY-NOTICES.md
  - '!node_modules/**'
npmRebuild: false
# Worker threads load their modules from plain files.
asar: false

mac:
  category: public.app-category.developer-tools
  # Ad hoc: Apple silicon runs nothing unsigned. The hardened runtime is for notarising, which needs a certificate.
  identity: '-'
  hardenedRuntime: false
  target:
    - target: dmg
      arch: [arm64, x64]
win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
linux:
  category: Development
  executableName: portcullis-editor
  # So that the desktop matches a window with its launcher and icon.
  syncDesktopName: true
  synopsis: A level editor for door rules, seeds and puzzles
  target: [AppImage, tar.gz]
toolsets:
  # The default needs FUSE 2, which Ubuntu 24.04 lacks, and always starts with --no-sandbox.
  appimage: 1.0.3
