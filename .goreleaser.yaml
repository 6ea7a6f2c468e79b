# goreleaser release --snapshot --clean builds everything into dist/ and publishes nothing.
# tools/release-tools installs the goreleaser that this file is tested with.
version: 2
project_name: trueplan

before:
  hooks:
    - bash tools/completions

builds:
  - main: ./cmd/trueplan
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/trueplan/trueplan/internal/cli.version=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, README.md, docs/*, schemas/*.json, completions/*]

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    description: Tell the real changes in an infrastructure preview from the noise
    maintainer: The trueplan project
    license: Apache-2.0
    section: utils
    contents:
      - {src: LICENSE, dst: /usr/share/doc/trueplan/copyright}
      - {src: README.md, dst: /usr/share/doc/trueplan/README.md}
      - {src: docs/*, dst: /usr/share/doc/trueplan/docs/}
      - {src: schemas/*.json, dst: /usr/share/doc/trueplan/schemas/}
      - {src: completions/trueplan.bash, dst: /usr/share/bash-completion/completions/trueplan}
      - {src: completions/_trueplan, dst: /usr/share/zsh/vendor-completions/_trueplan}
      - {src: completions/trueplan.fish, dst: /usr/share/fish/vendor_completions.d/trueplan.fish}

checksum:
  name_template: checksums.txt

release:
  draft: true
