# Cognito.
version: 1
provider: aws
type_prefixes: aws_cognito_
rules:
  - id: aws-cognito-social-endpoints
    types: aws_cognito_identity_provider
    paths: ["provider_details.{attributes_url,attributes_url_add_attributes,authorize_url,oidc_issuer,token_request_method,token_url}"]
    when:
      /provider_type: [Google, LoginWithAmazon, SignInWithApple, Facebook]
      attributes_url: &known
        - null
        - https://accounts.google.com
        - https://accounts.google.com/*
        - https://people.googleapis.com/*
        - https://www.googleapis.com/*
        - https://api.amazon.com/*
        - https://www.amazon.com/*
        - https://appleid.apple.com
        - https://appleid.apple.com/*
        - https://graph.facebook.com/*
        - https://www.facebook.com/*
      authorize_url: *known
      oidc_issuer: *known
      token_url: *known
    relation: server-owned
    evidence: Cognito fills in the endpoints of a social identity provider.
    remedy: Copy the values into provider_details.
    on_apply: repeats
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/cognito-idp/2016-04-18/service-2.json
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/cognitoidp/identity_provider.go
    example:
      before: {provider_type: Google, provider_details: {client_id: a, oidc_issuer: "https://accounts.google.com"}}
      after: {provider_type: Google, provider_details: {client_id: a}}
    twin:
      before: {provider_type: OIDC, provider_details: {client_id: a, oidc_issuer: "https://accounts.google.com"}}
      after: {provider_type: OIDC, provider_details: {client_id: a}}

  - id: aws-cognito-saml-details
    types: aws_cognito_identity_provider
    paths: ["provider_details.{ActiveEncryptionCertificate,SSORedirectBindingURI,SLORedirectBindingURI}"]
    relation: server-owned
    evidence: Cognito adds its own certificate, and the addresses that it finds in the SAML metadata.
    on_apply: repeats
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/cognito-idp/2016-04-18/service-2.json
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/cognitoidp/identity_provider.go
    example: {before: {provider_details: {SSORedirectBindingURI: "https://idp.example.com/sso"}}, after: {provider_details: {}}}
    twin: {before: {provider_details: {EncryptedResponses: "true"}}}

  - id: aws-cognito-oidc-attributes
    types: aws_cognito_identity_provider
    paths: provider_details.attributes_url_add_attributes
    when: {/provider_type: OIDC}
    relation: default
    with: {value: "false"}
    evidence: An OpenID Connect provider reads back with this turned off when it is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/cognito-idp/2016-04-18/service-2.json
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/cognitoidp/identity_provider.go
    example:
      before: {provider_type: OIDC, provider_details: {attributes_url_add_attributes: "false"}}
      after: {provider_type: OIDC, provider_details: {}}
    twin: {before: {provider_type: OIDC, provider_details: {attributes_url_add_attributes: "true"}}}

  - id: aws-cognito-identity-provider-username
    types: aws_cognito_identity_provider
    paths: attribute_mapping.username
    when: {/provider_type: Google}
    relation: default
    with: {values: [sub, '']}
    evidence: Cognito uses sub when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {provider_type: Google, attribute_mapping: {username: sub}}, after: {provider_type: Google, attribute_mapping: {username: null}}}
    twin: {before: {provider_type: Google, attribute_mapping: {username: email}}}

  - id: aws-login-branding-settings
    types: aws_cognito_managed_login_branding
    paths: settings
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cognito-idp/2016-04-18/service-2.json
    example: {before: {settings: '{"a":1,"b":2}'}, after: {settings: '{"b": 2, "a": 1}'}}
    twin: {after: {settings: '{"b": 3, "a": 1}'}}

  - id: aws-cognito-blank-blocks
    types: aws_cognito_user_pool
    paths: [user_attribute_update_settings, lambda_config, email_configuration]
    relation: empty-block
    evidence: Cognito returns nothing for a block that sets nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/34904
      - https://github.com/lgallard/terraform-aws-cognito-user-pool/issues/382
    example:
      before: {user_attribute_update_settings: []}
      after: {user_attribute_update_settings: [{attributes_require_verification_before_update: []}]}
    twin: {after: {user_attribute_update_settings: [{attributes_require_verification_before_update: [email]}]}}

  - id: aws-cognito-no-totp
    types: aws_cognito_user_pool
    paths: software_token_mfa_configuration
    relation: empty-block
    evidence: Authenticator apps are off unless they are switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cognito-idp/2016-04-18/service-2.json
    example: {before: {software_token_mfa_configuration: []}, after: {software_token_mfa_configuration: [{enabled: false}]}}
    twin: {after: {software_token_mfa_configuration: [{enabled: true}]}}

  - id: aws-cognito-no-constraints
    types: aws_cognito_user_pool
    paths: ["schema.{string,number}_attribute_constraints"]
    relation: empty-block
    evidence: Constraints that name no limit are as good as none.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {schema: [{string_attribute_constraints: []}]}
      after: {schema: [{string_attribute_constraints: [{min_length: '', max_length: ''}]}]}
    twin: {after: {schema: [{string_attribute_constraints: [{min_length: '1', max_length: '5'}]}]}}

  - id: aws-cognito-no-minimum-length
    types: aws_cognito_user_pool
    paths: schema.string_attribute_constraints.min_length
    relation: default
    with: {values: ['0', '']}
    evidence: A minimum length of 0 is no minimum.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {schema: [{string_attribute_constraints: [{min_length: '0'}]}]}
      after: {schema: [{string_attribute_constraints: [{min_length: null}]}]}
    twin: {after: {schema: [{string_attribute_constraints: [{min_length: '1'}]}]}}

  - id: aws-cognito-user-pool-deletion-protection
    types: aws_cognito_user_pool
    paths: deletion_protection
    relation: default
    with: {values: [INACTIVE, '']}
    evidence: Cognito uses INACTIVE when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {deletion_protection: INACTIVE}, after: {deletion_protection: null}}
    twin: {before: {deletion_protection: ACTIVE}}

  - id: aws-cognito-user-pool-email-sending-account
    types: aws_cognito_user_pool
    paths: email_configuration.email_sending_account
    relation: default
    with: {values: [COGNITO_DEFAULT, '']}
    evidence: Cognito uses COGNITO_DEFAULT when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {email_configuration: [{email_sending_account: COGNITO_DEFAULT}]}, after: {email_configuration: [{email_sending_account: null}]}}
    twin: {before: {email_configuration: [{email_sending_account: DEVELOPER}]}}

  - id: aws-cognito-user-pool-temporary-password-validity-days
    types: aws_cognito_user_pool
    paths: password_policy.temporary_password_validity_days
    relation: default
    with: {values: [7, 0]}
    evidence: Cognito uses 7 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {password_policy: [{temporary_password_validity_days: 7}]}, after: {password_policy: [{temporary_password_validity_days: null}]}}
    twin: {before: {password_policy: [{temporary_password_validity_days: 8}]}}

  - id: aws-cognito-user-pool-default-email-option
    types: aws_cognito_user_pool
    paths: verification_message_template.default_email_option
    relation: default
    with: {values: [CONFIRM_WITH_CODE, '']}
    evidence: Cognito uses CONFIRM_WITH_CODE when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {verification_message_template: [{default_email_option: CONFIRM_WITH_CODE}]}
      after: {verification_message_template: [{default_email_option: null}]}
    twin: {before: {verification_message_template: [{default_email_option: CONFIRM_WITH_LINK}]}}

  - id: aws-cognito-user-pool-max-length
    types: aws_cognito_user_pool
    paths: schema.string_attribute_constraints.max_length
    relation: default
    with: {values: ['2048', '']}
    evidence: Cognito uses 2048 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {schema: [{string_attribute_constraints: [{max_length: '2048'}]}]}
      after: {schema: [{string_attribute_constraints: [{max_length: null}]}]}
    twin: {before: {schema: [{string_attribute_constraints: [{max_length: '256'}]}]}}

  - id: aws-cognito-user-pool-client-auth-session-validity
    types: aws_cognito_user_pool_client
    paths: auth_session_validity
    relation: default
    with: {value: 3}
    evidence: Cognito uses 3 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {auth_session_validity: 3}, after: {auth_session_validity: null}}
    twin: {before: {auth_session_validity: 4}}

  - use: aws-service-identity
    types: [aws_cognito_user_pool_client, aws_cognito_identity_pool]
  - use: aws-addresses
    types: aws_cognito_user_pool
  - use: aws-identity
    types: aws_cognito_user_pool
