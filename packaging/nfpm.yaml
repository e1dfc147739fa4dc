# "go run ./packaging" sets the variables.
name: crawlpad
arch: ${ARCH}
version: ${VERSION}
version_schema: none
section: web
maintainer: The crawlpad authors
license: MIT
description: |-
  terminal editor and simulator for robots.txt
  Shows, as you type, which rule decides a URL for each crawler, and why.
suggests: [openssh-client]
overrides:
  rpm:
    suggests: [openssh-clients]
contents:
  - { src: "${FOLDER}/crawlpad", dst: /usr/bin/crawlpad, expand: true }
  - { src: "${FOLDER}/man/man1/*", dst: /usr/share/man/man1/, expand: true }
  - { src: "${FOLDER}/man/zh_CN/man1/*", dst: /usr/share/man/zh_CN/man1/, expand: true }
  - { src: "${FOLDER}/doc", dst: /usr/share/doc/crawlpad, type: tree, expand: true }
  - { src: "${FOLDER}/completions/crawlpad.bash", dst: /usr/share/bash-completion/completions/crawlpad, expand: true }
  - { src: "${FOLDER}/completions/crawlpad.fish", dst: /usr/share/fish/vendor_completions.d/crawlpad.fish, expand: true }
  - { src: "${FOLDER}/completions/_crawlpad", dst: /usr/share/zsh/vendor-completions/_crawlpad, packager: deb, expand: true }
  - { src: "${FOLDER}/completions/_crawlpad", dst: /usr/share/zsh/site-functions/_crawlpad, packager: rpm, expand: true }
