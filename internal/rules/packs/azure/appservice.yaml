# App Service and Functions.
version: 1
provider: azurerm
type_prefixes:
  - azurerm_function_app
  - azurerm_linux_function_app
  - azurerm_linux_web_app
  - azurerm_windows_function_app
  - azurerm_windows_web_app
  - azurerm_service_plan
  - azurerm_static_web_app
  - "azure-native:web:"
rules:
  - id: azure-app-no-sticky-settings
    types: ["azurerm_{linux,windows}_{web,function}_app{,_slot}", azurerm_function_app_flex_consumption]
    paths: sticky_settings
    relation: empty-block
    evidence: Sticky settings that name nothing are read back as none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/appservice/helpers/shared_schema.go
    example: {type: azurerm_linux_web_app, before: {sticky_settings: []}, after: {sticky_settings: [{app_setting_names: []}]}}
    twin: {after: {sticky_settings: [{app_setting_names: [A]}]}}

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

  - id: azure-native-site-off
    provider: azure-native
    types: ["azure-native:web:WebApp{,Slot}"]
    paths: [clientCertEnabled, scmSiteAlsoStopped]
    relation: default
    with: {value: false}
    evidence: An app has these switched off unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/appservice/armappservice/models.go
    example: {type: "azure-native:web:WebApp", before: {clientCertEnabled: null}, after: {clientCertEnabled: false}}
    twin: {after: {clientCertEnabled: true}}

  - id: azure-native-app-settings
    provider: [azurerm, azapi, azure-native]
    types: ["azure-native:web:WebAppApplicationSettings", "azure-native:web:WebAppApplicationSettingsSlot"]
    paths: properties.*
    relation: exact
    evidence: App settings reach the application as they are written.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/linux_web_app.html.markdown
    example:
      before: {properties: {Queue__ResourceId: /subscriptions/0/resourceGroups/RG}}
      after: {properties: {Queue__ResourceId: /subscriptions/0/resourceGroups/rg}}

  - use: azure-priority-order
    types:
      - azurerm_linux_web_app
      - azurerm_linux_web_app_slot
      - azurerm_linux_function_app
      - azurerm_linux_function_app_slot
      - azurerm_windows_web_app
      - azurerm_windows_web_app_slot
      - azurerm_windows_function_app
      - azurerm_windows_function_app_slot
  - use: azure-named-members
    types:
      - azurerm_linux_web_app
      - azurerm_linux_web_app_slot
      - azurerm_linux_function_app
      - azurerm_linux_function_app_slot
      - azurerm_windows_web_app
      - azurerm_windows_web_app_slot
      - azurerm_windows_function_app
      - azurerm_windows_function_app_slot
  - use: azure-stable-host
    types:
      - azurerm_linux_web_app
      - azurerm_linux_web_app_slot
      - azurerm_linux_function_app
      - azurerm_linux_function_app_slot
      - azurerm_windows_web_app
      - azurerm_windows_web_app_slot
      - azurerm_windows_function_app
      - azurerm_windows_function_app_slot
      - azurerm_static_web_app
      - "azure-native:web:WebApp"
      - "azure-native:web:WebAppSlot"
      - "azure-native:web:StaticSite"
  - use: azure-choice-case
    types:
      - azurerm_linux_web_app
      - azurerm_linux_web_app_slot
      - azurerm_linux_function_app
      - azurerm_linux_function_app_slot
      - azurerm_windows_web_app
      - azurerm_windows_web_app_slot
      - azurerm_windows_function_app
      - azurerm_windows_function_app_slot
  - use: azure-firewall-host
    types:
      - azurerm_linux_web_app
      - azurerm_linux_web_app_slot
      - azurerm_linux_function_app
      - azurerm_linux_function_app_slot
      - azurerm_windows_web_app
      - azurerm_windows_web_app_slot
      - azurerm_windows_function_app
      - azurerm_windows_function_app_slot
  - use: azure-json-documents
    types: azurerm_function_app_function
  - use: azure-enum-case
    types: azurerm_service_plan
  - use: azure-app-no-cors
    types:
      - azurerm_linux_web_app
      - azurerm_linux_web_app_slot
      - azurerm_linux_function_app
      - azurerm_linux_function_app_slot
      - azurerm_windows_web_app
      - azurerm_windows_web_app_slot
      - azurerm_windows_function_app
      - azurerm_windows_function_app_slot
      - azurerm_function_app_flex_consumption
  - use: azure-app-no-restriction-headers
    types:
      - azurerm_linux_web_app
      - azurerm_linux_web_app_slot
      - azurerm_linux_function_app
      - azurerm_linux_function_app_slot
      - azurerm_windows_web_app
      - azurerm_windows_web_app_slot
      - azurerm_windows_function_app
      - azurerm_windows_function_app_slot
      - azurerm_function_app_flex_consumption
