# Zero Trust.
version: 1
provider: cloudflare
type_prefixes: [cloudflare_zero_trust_, cloudflare_access_, cloudflare_teams_, cloudflare_tunnel]
rules:
  - id: cloudflare-access-switches
    types: ["cloudflare_zero_trust_access_{application,policy,identity_provider}", cloudflare_zero_trust_organization]
    paths:
      - "{service_auth_401_redirect,enable_binding_cookie,options_preflight_bypass,auto_redirect_to_identity}"
      - "{skip_interstitial,allow_iframe,path_cookie_attribute,purpose_justification_required,approval_required,isolation_required}"
      - "{is_ui_read_only,deny_unmatched_requests}"
      - cors_headers.allow_credentials
      - saas_app.allow_pkce_without_client_secret
      - config.{sign_request,conditional_access_enabled,support_groups}
    relation: default
    with: {value: false}
    evidence: Access takes this switch as off when it is unset, and may return either.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_application/normalizations.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_policy/normalizations.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_identity_provider/normalizations.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_organization/normalizations.go
    example: {before: {enable_binding_cookie: false}, after: {enable_binding_cookie: null}}
    twin: {before: {enable_binding_cookie: true}}

  - id: cloudflare-access-token-lifetime
    types: cloudflare_zero_trust_access_application
    paths: saas_app.access_token_lifetime
    relation: default
    with: {value: 5m}
    evidence: An access token lasts five minutes unless the application says otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_application/normalizations.go
    example: {before: {saas_app: {access_token_lifetime: 5m}}, after: {saas_app: {access_token_lifetime: null}}}
    twin: {before: {saas_app: {access_token_lifetime: 1m}}}

  - id: cloudflare-durations
    types: ["cloudflare_{zero_trust_,}access_{application,policy,service_token,organization}", "cloudflare_zero_trust_{organization,gateway_policy}", cloudflare_teams_rule]
    paths: ["**.{session_duration,warp_auth_session_duration}", duration, rule_settings.check_session.duration]
    relation: duration
    evidence: Both are the same length of time.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_policy/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_gateway_policy/schema.go
    example: {before: {session_duration: 24h0m0s}, after: {session_duration: 24h}}
    twin: {after: {session_duration: 24m}}

  - id: cloudflare-access-policy-order
    types: cloudflare_zero_trust_access_application
    paths: policies
    relation: ordered
    evidence: An application's policies take precedence in the order in which they are listed.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/zero_trust_access_application.md
    example: {before: {policies: [{id: deny}, {id: allow}]}, after: {policies: [{id: allow}, {id: deny}]}}

  - id: cloudflare-access-mfa-on
    types: ["cloudflare_zero_trust_access_{application,policy}"]
    paths: [mfa_config.mfa_disabled, policies.mfa_config.mfa_disabled]
    relation: default
    with: {value: false}
    evidence: Cloudflare returns false for this switch when it is left out.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_application/normalizations.go
    example:
      type: cloudflare_zero_trust_access_application
      before: {mfa_config: {mfa_disabled: null}}
      after: {mfa_config: {mfa_disabled: false}}
    twin: {after: {mfa_config: {mfa_disabled: true}}}

  - id: cloudflare-access-no-lists
    types: ["cloudflare_zero_trust_access_{application,policy}"]
    paths: [policies, oauth_configuration.dynamic_client_registration.allowed_uris]
    relation: empty
    with: {of: collection}
    evidence: Cloudflare makes no difference between an empty list of these and none.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_application/normalizations.go
    example:
      type: cloudflare_zero_trust_access_application
      before: {policies: null}
      after: {policies: []}
    twin: {after: {policies: [{id: a}]}}

  - id: cloudflare-access-email-alias
    types: cloudflare_zero_trust_access_application
    paths: policies.connection_rules.ssh.allow_email_alias
    relation: default
    with: {value: false}
    evidence: An email alias is no SSH user name unless allowed.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_application/normalizations.go
    example:
      before: {policies: [{connection_rules: {ssh: {allow_email_alias: null}}}]}
      after: {policies: [{connection_rules: {ssh: {allow_email_alias: false}}}]}
    twin: {after: {policies: [{connection_rules: {ssh: {allow_email_alias: true}}}]}}

  - id: cloudflare-access-blank-saml
    types: cloudflare_zero_trust_access_application
    paths: ["saas_app.{sp_entity_id,consumer_service_url}"]
    relation: empty
    with: {of: string}
    evidence: Cloudflare returns empty text for these when they are left out.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_application/normalizations.go
    example: {before: {saas_app: {sp_entity_id: null}}, after: {saas_app: {sp_entity_id: ""}}}
    twin: {after: {saas_app: {sp_entity_id: a}}}

  - id: cloudflare-access-public-destination
    types: cloudflare_zero_trust_access_application
    paths: destinations.type
    relation: default
    with: {value: public}
    evidence: A destination is public unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_application/schema.go
    example: {before: {destinations: [{type: null}]}, after: {destinations: [{type: public}]}}
    twin: {after: {destinations: [{type: private}]}}

  - id: cloudflare-access-saml-by-default
    types: cloudflare_zero_trust_access_application
    paths: saas_app.auth_type
    relation: default
    with: {value: saml}
    evidence: A SaaS application uses SAML unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_application/schema.go
    example: {before: {saas_app: {auth_type: null}}, after: {saas_app: {auth_type: saml}}}
    twin: {after: {saas_app: {auth_type: oidc}}}

  - id: cloudflare-access-landing-title
    types: cloudflare_zero_trust_access_application
    paths: landing_page_design.title
    relation: default
    with: {value: "Welcome!"}
    evidence: The landing page has this title unless given another.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_application/schema.go
    example: {before: {landing_page_design: {title: null}}, after: {landing_page_design: {title: "Welcome!"}}}
    twin: {after: {landing_page_design: {title: Hello}}}

  - id: cloudflare-scim-off
    types: cloudflare_zero_trust_access_identity_provider
    paths: ["scim_config.{enabled,seat_deprovision,user_deprovision}"]
    relation: default
    with: {value: false}
    evidence: Provisioning is off unless set.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_identity_provider/schema.go
    example: {before: {scim_config: {enabled: null}}, after: {scim_config: {enabled: false}}}
    twin: {after: {scim_config: {enabled: true}}}

  - id: cloudflare-scim-no-action
    types: cloudflare_zero_trust_access_identity_provider
    paths: scim_config.identity_update_behavior
    relation: default
    with: {value: no_action}
    evidence: A provisioning event leaves sessions alone unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_identity_provider/schema.go
    example: {before: {scim_config: {identity_update_behavior: null}}, after: {scim_config: {identity_update_behavior: no_action}}}
    twin: {after: {scim_config: {identity_update_behavior: reauth}}}

  - id: cloudflare-scim-blank
    types: cloudflare_zero_trust_access_identity_provider
    paths: scim_config
    relation: empty-block
    evidence: Cloudflare returns provisioning settings with everything off for a provider that has none.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_identity_provider/schema.go
    example: {before: {scim_config: null}, after: {scim_config: {enabled: false}}}
    twin: {after: {scim_config: {enabled: true}}}

  - id: cloudflare-access-conditions
    types: ["cloudflare_{zero_trust_,}access_{policy,group}"]
    paths: [include, exclude, require]
    relation: unordered
    evidence: Access joins these conditions by plain logic, so their order has no effect.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/zero_trust_access_policy.md
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/zero_trust_access_group.md
    example:
      before: {include: [{group: {id: dev}}, {group: {id: ops}}], require: []}
      after: {include: [{group: {id: ops}}, {group: {id: dev}}], require: []}
    twin: {after: {include: [{group: {id: ops}}], require: [{group: {id: dev}}]}}

  - id: cloudflare-token-duration
    types: cloudflare_zero_trust_access_service_token
    paths: duration
    relation: default
    with: {value: "8760h"}
    evidence: A service token lasts a year unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_access_service_token/schema.go
    example: {before: {duration: null}, after: {duration: "8760h"}}
    twin: {after: {duration: "24h"}}

  - id: cloudflare-device-on
    types: ["cloudflare_zero_trust_device_{custom,default}_profile"]
    paths: [allowed_to_leave, register_interface_ip_with_dns]
    relation: default
    with: {value: true}
    evidence: These settings of a device profile are on unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_device_custom_profile/schema.go
    example: {type: cloudflare_zero_trust_device_custom_profile, before: {allowed_to_leave: null}, after: {allowed_to_leave: true}}
    twin: {after: {allowed_to_leave: false}}

  - id: cloudflare-device-captive-portal
    types: ["cloudflare_zero_trust_device_{custom,default}_profile"]
    paths: captive_portal
    relation: default
    with: {value: 180}
    evidence: A client waits 180 seconds for a captive portal unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_device_custom_profile/schema.go
    example: {type: cloudflare_zero_trust_device_custom_profile, before: {captive_portal: null}, after: {captive_portal: 180}}
    twin: {after: {captive_portal: 181}}

  - id: cloudflare-device-blanks
    types: ["cloudflare_zero_trust_device_{custom,default}_profile"]
    paths: [auto_connect, tunnel_protocol]
    relation: empty
    with: {of: [zero, string]}
    evidence: Zero and empty text are the defaults of these settings.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_device_default_profile/schema.go
    example: {type: cloudflare_zero_trust_device_custom_profile, before: {auto_connect: null}, after: {auto_connect: 0}}
    twin: {after: {auto_connect: 1}}

  - id: cloudflare-posture-schedule
    types: cloudflare_zero_trust_device_posture_rule
    paths: schedule
    relation: default
    with: {value: "5m"}
    evidence: A posture check runs every five minutes unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_device_posture_rule/resource.go
    example: {before: {schedule: null}, after: {schedule: "5m"}}
    twin: {after: {schedule: "1h"}}

  - id: cloudflare-posture-blanks
    types: cloudflare_zero_trust_device_posture_rule
    paths: [name, input.check_disks]
    relation: empty
    with: {of: [string, collection]}
    evidence: Cloudflare returns these as empty when they are left out.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_device_posture_rule/resource.go
    example: {before: {name: null}, after: {name: ""}}
    twin: {after: {name: a}}

  - id: cloudflare-dlp-off
    types: ["cloudflare_zero_trust_dlp_{custom,predefined}_profile"]
    paths: [ai_context_enabled, ocr_enabled, allowed_match_count]
    relation: empty
    with: {of: ["false", zero]}
    evidence: These settings of a profile are off unless set.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_dlp_custom_profile/schema.go
    example: {type: cloudflare_zero_trust_dlp_custom_profile, before: {ai_context_enabled: null}, after: {ai_context_enabled: false}}
    twin: {after: {ai_context_enabled: true}}

  - id: cloudflare-dlp-confidence
    types: ["cloudflare_zero_trust_dlp_{custom,predefined}_profile"]
    paths: confidence_threshold
    relation: default
    with: {value: low}
    evidence: A profile matches at low confidence unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_dlp_custom_profile/schema.go
    example: {type: cloudflare_zero_trust_dlp_custom_profile, before: {confidence_threshold: null}, after: {confidence_threshold: low}}
    twin: {after: {confidence_threshold: high}}

  - id: cloudflare-isolation-controls-version
    types: cloudflare_zero_trust_gateway_policy
    paths: rule_settings.biso_admin_controls.version
    relation: default
    with: {value: v1}
    evidence: Isolation controls are of the first version unless told otherwise.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_gateway_policy/schema.go
    example:
      before: {rule_settings: {biso_admin_controls: {version: null}}}
      after: {rule_settings: {biso_admin_controls: {version: v1}}}
    twin: {after: {rule_settings: {biso_admin_controls: {version: v2}}}}

  - id: cloudflare-organization-blank-design
    types: cloudflare_zero_trust_organization
    paths: login_design
    relation: empty-block
    evidence: Cloudflare returns an empty login design for an organization that has none.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_organization/normalizations.go
    example: {before: {login_design: null}, after: {login_design: {header_text: ""}}}
    twin: {after: {login_design: {header_text: Hello}}}

  - id: cloudflare-organization-blanks
    types: cloudflare_zero_trust_organization
    paths: [allow_authenticate_via_warp, ui_read_only_toggle_reason]
    relation: empty
    with: {of: ["false", string]}
    evidence: Cloudflare makes no difference between these being off or empty and being left out.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_organization/normalizations.go
    example: {before: {allow_authenticate_via_warp: null}, after: {allow_authenticate_via_warp: false}}
    twin: {after: {allow_authenticate_via_warp: true}}

  - id: cloudflare-ingress-order
    types: [cloudflare_zero_trust_tunnel_cloudflared_config, cloudflare_tunnel_config]
    paths: ["config.{ingress,ingress_rule}"]
    relation: ordered
    evidence: A tunnel sends a request by the first rule that matches.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_tunnel_cloudflared_config/schema.go
    example: {before: {config: {ingress: [{path: /a}, {path: /}]}}, after: {config: {ingress: [{path: /}, {path: /a}]}}}

  - id: cloudflare-tunnel-origin-off
    types: cloudflare_zero_trust_tunnel_cloudflared_config
    paths: ["config.origin_request.{no_tls_verify,no_happy_eyeballs,disable_chunked_encoding,http2_origin,match_sn_ito_host,bastion_mode,ca_pool,http_host_header,origin_server_name,proxy_type}"]
    relation: empty
    with: {of: ["false", string]}
    evidence: For the whole tunnel, cloudflared takes these as off or empty unless set.
    source: https://github.com/cloudflare/cloudflared/blob/master/ingress/config.go
    example: {before: {config: {origin_request: {no_tls_verify: null}}}, after: {config: {origin_request: {no_tls_verify: false}}}}
    twin: {after: {config: {origin_request: {no_tls_verify: true}}}}

  - id: cloudflare-tunnel-connect-timeout
    types: cloudflare_zero_trust_tunnel_cloudflared_config
    paths: ["config.origin_request.{connect_timeout,tcp_keep_alive}"]
    relation: default
    with: {value: 30}
    evidence: For the whole tunnel, cloudflared allows 30 seconds unless told otherwise.
    source: https://github.com/cloudflare/cloudflared/blob/master/ingress/config.go
    example: {before: {config: {origin_request: {connect_timeout: null}}}, after: {config: {origin_request: {connect_timeout: 30}}}}
    twin: {after: {config: {origin_request: {connect_timeout: 31}}}}

  - id: cloudflare-tunnel-tls-timeout
    types: cloudflare_zero_trust_tunnel_cloudflared_config
    paths: config.origin_request.tls_timeout
    relation: default
    with: {value: 10}
    evidence: For the whole tunnel, cloudflared allows 10 seconds unless told otherwise.
    source: https://github.com/cloudflare/cloudflared/blob/master/ingress/config.go
    example: {before: {config: {origin_request: {tls_timeout: null}}}, after: {config: {origin_request: {tls_timeout: 10}}}}
    twin: {after: {config: {origin_request: {tls_timeout: 11}}}}

  - id: cloudflare-tunnel-keep-alive-timeout
    types: cloudflare_zero_trust_tunnel_cloudflared_config
    paths: config.origin_request.keep_alive_timeout
    relation: default
    with: {value: 90}
    evidence: For the whole tunnel, cloudflared allows 90 seconds unless told otherwise.
    source: https://github.com/cloudflare/cloudflared/blob/master/ingress/config.go
    example: {before: {config: {origin_request: {keep_alive_timeout: null}}}, after: {config: {origin_request: {keep_alive_timeout: 90}}}}
    twin: {after: {config: {origin_request: {keep_alive_timeout: 91}}}}

  - id: cloudflare-tunnel-keep-alive-connections
    types: cloudflare_zero_trust_tunnel_cloudflared_config
    paths: config.origin_request.keep_alive_connections
    relation: default
    with: {value: 100}
    evidence: For the whole tunnel, cloudflared allows 100 connections unless told otherwise.
    source: https://github.com/cloudflare/cloudflared/blob/master/ingress/config.go
    example:
      before: {config: {origin_request: {keep_alive_connections: null}}}
      after: {config: {origin_request: {keep_alive_connections: 100}}}
    twin: {after: {config: {origin_request: {keep_alive_connections: 101}}}}

  - id: cloudflare-tunnel-no-overrides
    types: cloudflare_zero_trust_tunnel_cloudflared_config
    paths: [config.ingress.origin_request, config.origin_request]
    relation: default
    with: {values: [{}, {access: null, ca_pool: null, connect_timeout: null, disable_chunked_encoding: null, http2_origin: null, http_host_header: null, keep_alive_connections: null, keep_alive_timeout: null, no_happy_eyeballs: null, no_tls_verify: null, origin_server_name: null, proxy_type: null, tcp_keep_alive: null, tls_timeout: null}, {access: null, ca_pool: null, connect_timeout: null, disable_chunked_encoding: null, http2_origin: null, http_host_header: null, keep_alive_connections: null, keep_alive_timeout: null, match_sn_ito_host: null, no_happy_eyeballs: null, no_tls_verify: null, origin_server_name: null, proxy_type: null, tcp_keep_alive: null, tls_timeout: null}]}
    evidence: Origin settings with nothing in them override nothing.
    source: https://github.com/cloudflare/cloudflared/blob/master/ingress/config.go
    example: {before: {config: {ingress: [{origin_request: null}]}}, after: {config: {ingress: [{origin_request: {}}]}}}
    twin: {after: {config: {ingress: [{origin_request: {no_tls_verify: true}}]}}}

  - id: cloudflare-network-not-default
    types: [cloudflare_zero_trust_tunnel_cloudflared_virtual_network, cloudflare_zero_trust_device_subnet]
    paths: is_default_network
    relation: default
    with: {value: false}
    evidence: A network is not the default one unless told so.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/zero_trust_tunnel_cloudflared_virtual_network/schema.go
    example:
      type: cloudflare_zero_trust_tunnel_cloudflared_virtual_network
      before: {is_default_network: null}
      after: {is_default_network: false}
    twin: {after: {is_default_network: true}}

  - use: cloudflare-off-by-default
    types:
      - "cloudflare_zero_trust_device_*_profile"
      - cloudflare_zero_trust_gateway_logging
      - cloudflare_zero_trust_dns_location
  - use: cloudflare-no-text
    types: ["cloudflare_zero_trust_device_*_profile", cloudflare_zero_trust_gateway_policy]
  - use: cloudflare-schema-sets
    types: cloudflare_zero_trust_dlp_custom_profile
  - use: cloudflare-no-members
    types:
      - cloudflare_zero_trust_access_application
      - cloudflare_zero_trust_access_policy
      - cloudflare_zero_trust_access_group
      - cloudflare_zero_trust_access_mtls_certificate
      - cloudflare_zero_trust_organization
  - use: cloudflare-instants
    types: cloudflare_zero_trust_gateway_policy
  - use: cloudflare-listed-addresses
    types:
      - cloudflare_zero_trust_access_policy
      - cloudflare_zero_trust_access_group
      - cloudflare_access_policy
      - cloudflare_access_group
  - use: cloudflare-networks
    types: [cloudflare_zero_trust_tunnel_cloudflared_route, cloudflare_zero_trust_dns_location]
  - use: cloudflare-membership-lists
    types:
      - cloudflare_zero_trust_list
      - cloudflare_teams_list
      - cloudflare_zero_trust_access_application
      - cloudflare_zero_trust_access_mtls_certificate
      - cloudflare_access_application
      - cloudflare_access_mtls_certificate
      - cloudflare_zero_trust_gateway_proxy_endpoint
  - use: cloudflare-expressions
    types: [cloudflare_zero_trust_gateway_policy, cloudflare_teams_rule]
  - use: cloudflare-stable-id
    types:
      - cloudflare_zero_trust_access_application
      - cloudflare_zero_trust_access_identity_provider
      - cloudflare_zero_trust_access_service_token
      - cloudflare_zero_trust_list
      - cloudflare_zero_trust_gateway_policy
      - cloudflare_zero_trust_device_posture_rule
      - cloudflare_zero_trust_tunnel_cloudflared_virtual_network
      - cloudflare_zero_trust_tunnel_cloudflared
      - cloudflare_zero_trust_access_policy
      - cloudflare_zero_trust_access_group
  - use: cloudflare-sets
    types: cloudflare_zero_trust_access_ai_controls_mcp_portal
