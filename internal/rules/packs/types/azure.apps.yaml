# Single types of Azure that run applications.
version: 1
provider: azurerm
rules:
  - id: azure-app-no-cors
    types: ["azurerm_{linux,windows}_{web,function}_app{,_slot}", azurerm_function_app_flex_consumption, azurerm_logic_app_standard]
    paths: site_config.cors
    relation: empty-block
    evidence: CORS settings that allow no origin and no credentials are read back as none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/appservice/helpers/shared_schema.go
    example:
      type: azurerm_linux_web_app
      before: {site_config: [{cors: []}]}
      after: {site_config: [{cors: [{allowed_origins: [], support_credentials: false}]}]}
    twin: {after: {site_config: [{cors: [{allowed_origins: ["*"], support_credentials: false}]}]}}

  - id: azure-app-no-sticky-settings
    types: ["azurerm_{linux,windows}_{web,function}_app{,_slot}", azurerm_function_app_flex_consumption]
    paths: sticky_settings
    relation: empty-block
    evidence: Sticky settings that name nothing are read back as none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/appservice/helpers/shared_schema.go
    example: {type: azurerm_linux_web_app, before: {sticky_settings: []}, after: {sticky_settings: [{app_setting_names: []}]}}
    twin: {after: {sticky_settings: [{app_setting_names: [A]}]}}

  - id: azure-app-no-restriction-headers
    types: ["azurerm_{linux,windows}_{web,function}_app{,_slot}", azurerm_function_app_flex_consumption, azurerm_logic_app_standard]
    paths: ["site_config.{,scm_}ip_restriction.headers"]
    relation: empty-block
    evidence: A restriction that lists no header values is read back without headers.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/appservice/helpers/shared_schema.go
    example:
      type: azurerm_linux_web_app
      before: {site_config: [{ip_restriction: [{headers: []}]}]}
      after: {site_config: [{ip_restriction: [{headers: [{x_azure_fdid: [], x_forwarded_for: []}]}]}]}
    twin: {after: {site_config: [{ip_restriction: [{headers: [{x_azure_fdid: [a], x_forwarded_for: []}]}]}]}}

  - id: azure-app-auth-left-off
    types: ["azurerm_{linux,windows}_{web,function}_app{,_slot}", azurerm_function_app_flex_consumption]
    paths: auth_settings
    relation: server-owned
    with: {where: {enabled: false, active_directory: [null, []], facebook: [null, []], github: [null, []], google: [null, []], microsoft: [null, []], twitter: [null, []]}}
    evidence: App Service goes on returning authentication settings that are switched off and name no identity provider when none are configured.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/appservice/helpers/shared_schema.go
    example:
      type: azurerm_linux_web_app
      before: {auth_settings: [{enabled: false, issuer: "https://example.com"}]}
      after: {auth_settings: []}
    twin: {before: {auth_settings: [{enabled: true}]}}

  - id: azure-app-auth-v2-left-off
    types: ["azurerm_{linux,windows}_{web,function}_app{,_slot}", azurerm_function_app_flex_consumption]
    paths: auth_settings_v2
    relation: server-owned
    with: {where: {auth_enabled: false, active_directory_v2: [null, []], apple_v2: [null, []], azure_static_web_app_v2: [null, []], custom_oidc_v2: [null, []], facebook_v2: [null, []], github_v2: [null, []], google_v2: [null, []], microsoft_v2: [null, []], twitter_v2: [null, []]}}
    evidence: App Service goes on returning authentication settings that are switched off and name no identity provider when none are configured.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/appservice/helpers/auth_v2_schema.go
    example:
      type: azurerm_linux_web_app
      before: {auth_settings_v2: [{auth_enabled: false, runtime_version: "~1"}]}
      after: {auth_settings_v2: []}
    twin: {before: {auth_settings_v2: [{auth_enabled: true}]}}

  - id: azure-app-auth-off
    types: ["azurerm_{linux,windows}_{web,function}_app{,_slot}", azurerm_function_app_flex_consumption]
    paths: auth_settings
    relation: inert-element
    with: {where: {enabled: false, active_directory: [null, []], facebook: [null, []], github: [null, []], google: [null, []], microsoft: [null, []], twitter: [null, []], issuer: [null, ""], token_store_enabled: [null, false]}}
    evidence: Authentication that is switched off and names no identity provider is read back as none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/pull/21894
    example:
      type: azurerm_linux_web_app
      before: {auth_settings: []}
      after: {auth_settings: [{enabled: false, token_refresh_extension_hours: 72}]}
    twin: {after: {auth_settings: [{enabled: true, token_refresh_extension_hours: 72}]}}

  - id: azure-app-logs-off
    types: ["azurerm_{linux,windows}_web_app{,_slot}"]
    paths: logs.application_logs
    relation: inert-element
    with: {where: {file_system_level: "Off", azure_blob_storage: [null, []]}}
    evidence: Application logs that are off and go to no storage are the default, which is read back as no block.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/appservice/helpers/common_web_app_schema.go
    example:
      type: azurerm_linux_web_app
      before: {logs: [{application_logs: []}]}
      after: {logs: [{application_logs: [{file_system_level: "Off"}]}]}
    twin: {after: {logs: [{application_logs: [{file_system_level: Error}]}]}}

  - id: azure-app-root-application-preloaded
    types: ["azurerm_windows_web_app{,_slot}"]
    paths: site_config.virtual_application
    when: {always_on: true}
    relation: default
    with: {values: [[], [{virtual_path: "/", physical_path: "site\\wwwroot", preload: true, virtual_directory: []}]]}
    evidence: The root application is there by default, and is preloaded exactly when the app is always on.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/appservice/helpers/common_web_app_schema.go
    example:
      type: azurerm_windows_web_app
      before: {site_config: [{always_on: true, virtual_application: []}]}
      after: {site_config: [{always_on: true, virtual_application: [{virtual_path: "/", physical_path: "site\\wwwroot", preload: true, virtual_directory: []}]}]}
    twin:
      after: {site_config: [{always_on: true, virtual_application: [{virtual_path: "/", physical_path: "site\\other", preload: true, virtual_directory: []}]}]}

  - id: azure-app-root-application-on-demand
    types: ["azurerm_windows_web_app{,_slot}"]
    paths: site_config.virtual_application
    when: {always_on: false}
    relation: default
    with: {values: [[], [{virtual_path: "/", physical_path: "site\\wwwroot", preload: false, virtual_directory: []}]]}
    evidence: The root application is there by default, and is preloaded exactly when the app is always on.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/appservice/helpers/common_web_app_schema.go
    example:
      type: azurerm_windows_web_app
      before: {site_config: [{always_on: false, virtual_application: []}]}
      after: {site_config: [{always_on: false, virtual_application: [{virtual_path: "/", physical_path: "site\\wwwroot", preload: false, virtual_directory: []}]}]}
    twin:
      after: {site_config: [{always_on: false, virtual_application: [{virtual_path: "/", physical_path: "site\\other", preload: false, virtual_directory: []}]}]}

  - id: azure-container-app-cooldown
    types: azurerm_container_app
    paths: template.cooldown_period_in_seconds
    relation: default
    with: {value: 300}
    evidence: A container app scales down after 300 seconds unless told otherwise.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/container_app.html.markdown
    example: {before: {template: [{cooldown_period_in_seconds: null}]}, after: {template: [{cooldown_period_in_seconds: 300}]}}
    twin: {after: {template: [{cooldown_period_in_seconds: 301}]}}

  - id: azure-container-app-polling
    types: azurerm_container_app
    paths: template.polling_interval_in_seconds
    relation: default
    with: {value: 30}
    evidence: A container app polls its scalers every 30 seconds unless told otherwise.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/container_app.html.markdown
    example: {before: {template: [{polling_interval_in_seconds: null}]}, after: {template: [{polling_interval_in_seconds: 30}]}}
    twin: {after: {template: [{polling_interval_in_seconds: 31}]}}

  - id: azure-batch-formula-space
    types: azurerm_batch_pool
    paths: auto_scale.formula
    relation: trimmed
    evidence: White space around an autoscale formula is not part of it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/batch/batch_pool_resource.go
    example: {before: {auto_scale: [{formula: "$n = 1;"}]}, after: {auto_scale: [{formula: "$n = 1;\n"}]}}
    twin: {after: {auto_scale: [{formula: "$n = 2;\n"}]}}

  - id: azure-batch-stop-resize
    types: azurerm_batch_pool
    paths: stop_pending_resize_operation
    relation: default
    with: {value: false}
    evidence: Only the provider reads this switch, and unset is off.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/batch/batch_pool_resource.go
    example: {before: {stop_pending_resize_operation: null}, after: {stop_pending_resize_operation: false}}
    twin: {after: {stop_pending_resize_operation: true}}

  - id: azure-logic-http-body
    types: azurerm_logic_app_action_http
    paths: body
    relation: json
    evidence: A body that is JSON is stored as part of the workflow definition, not as text.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/logic/logic_app_action_http_resource.go
    example: {before: {body: "{\"a\":1,\"b\":2}"}, after: {body: "{\"b\": 2, \"a\": 1}"}}
    twin: {after: {body: "{\"b\": 2, \"a\": 3}"}}

  - id: azure-api-fragment-format
    types: azurerm_api_management_workspace_policy_fragment
    paths: xml_format
    relation: default
    with: {values: [xml, ""]}
    evidence: API Management never returns the default format, which is xml.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/apimanagement/api_management_workspace_policy_fragment_resource.go
    example: {before: {xml_format: null}, after: {xml_format: xml}}
    twin: {after: {xml_format: rawxml}}

  - id: azure-event-no-subject-filter
    types: ["azurerm_eventgrid_{,system_topic_}event_subscription"]
    paths: subject_filter
    relation: empty-block
    evidence: A filter with neither a prefix nor a suffix passes every event, and is read back as none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/eventgrid/event_subscription_funcs.go
    example:
      type: azurerm_eventgrid_event_subscription
      before: {subject_filter: []}
      after: {subject_filter: [{subject_begins_with: "", case_sensitive: false}]}
    twin: {after: {subject_filter: [{subject_begins_with: /a, case_sensitive: false}]}}
