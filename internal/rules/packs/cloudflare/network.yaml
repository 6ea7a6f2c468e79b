# Magic WAN and Spectrum.
version: 1
type_prefixes: [cloudflare_magic_, cloudflare_spectrum_]
rules:
  - use: cloudflare-off-by-default
    types: cloudflare_spectrum_application
  - use: cloudflare-default-choices
    types: cloudflare_spectrum_application
  - use: cloudflare-networks
    types: cloudflare_magic_wan_static_route
