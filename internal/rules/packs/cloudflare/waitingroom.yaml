# Waiting Room.
version: 1
provider: cloudflare
type_prefixes: cloudflare_waiting_room
rules:
  - id: cloudflare-room-default-template-language
    types: cloudflare_waiting_room
    paths: default_template_language
    relation: default
    with: {value: en-US}
    evidence: A waiting room that leaves out default_template_language has en-US.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {default_template_language: null}, after: {default_template_language: en-US}}
    twin: {after: {default_template_language: de-DE}}

  - id: cloudflare-room-path
    types: cloudflare_waiting_room
    paths: path
    relation: default
    with: {value: "/"}
    evidence: A waiting room that leaves out path has /.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {path: null}, after: {path: "/"}}
    twin: {after: {path: /shop}}

  - id: cloudflare-room-queueing-method
    types: cloudflare_waiting_room
    paths: queueing_method
    relation: default
    with: {value: fifo}
    evidence: A waiting room that leaves out queueing_method has fifo.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {queueing_method: null}, after: {queueing_method: fifo}}
    twin: {after: {queueing_method: random}}

  - id: cloudflare-room-queueing-status-code
    types: cloudflare_waiting_room
    paths: queueing_status_code
    relation: default
    with: {value: 200}
    evidence: A waiting room that leaves out queueing_status_code has 200.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {queueing_status_code: null}, after: {queueing_status_code: 200}}
    twin: {after: {queueing_status_code: 429}}

  - id: cloudflare-room-session-duration
    types: cloudflare_waiting_room
    paths: session_duration
    relation: default
    with: {value: 5}
    evidence: A waiting room that leaves out session_duration has 5.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {session_duration: null}, after: {session_duration: 5}}
    twin: {after: {session_duration: 6}}

  - id: cloudflare-room-turnstile-action
    types: cloudflare_waiting_room
    paths: turnstile_action
    relation: default
    with: {value: log}
    evidence: A waiting room that leaves out turnstile_action has log.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {turnstile_action: null}, after: {turnstile_action: log}}
    twin: {after: {turnstile_action: infinite_queue}}

  - id: cloudflare-room-turnstile-mode
    types: cloudflare_waiting_room
    paths: turnstile_mode
    relation: default
    with: {value: invisible}
    evidence: A waiting room that leaves out turnstile_mode has invisible.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {turnstile_mode: null}, after: {turnstile_mode: invisible}}
    twin: {after: {turnstile_mode: "off"}}

  - id: cloudflare-room-cookie
    types: cloudflare_waiting_room
    paths: ["cookie_attributes.{samesite,secure}"]
    relation: default
    with: {value: auto}
    evidence: The cookie of a waiting room follows the zone unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {cookie_attributes: {samesite: null}}, after: {cookie_attributes: {samesite: auto}}}
    twin: {after: {cookie_attributes: {samesite: strict}}}

  - id: cloudflare-room-blank-cookie
    types: cloudflare_waiting_room
    paths: cookie_attributes
    relation: empty-block
    evidence: Cloudflare returns the default cookie settings for a waiting room that has none.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/waiting_room/schema.go
    example: {before: {cookie_attributes: null}, after: {cookie_attributes: {samesite: null}}}
    twin: {after: {cookie_attributes: {samesite: strict}}}

  - use: cloudflare-off-by-default
    types: cloudflare_waiting_room
  - use: cloudflare-no-text
    types: cloudflare_waiting_room
  - use: cloudflare-rule-enabled
    types: cloudflare_waiting_room_rules
  - use: cloudflare-zone-switches
    types: [cloudflare_waiting_room_event, cloudflare_waiting_room_settings]
