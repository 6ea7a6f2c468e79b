# SageMaker.
version: 1
provider: aws
type_prefixes: aws_sagemaker_
rules:
  - id: aws-sagemaker-app-image-config-default-gid
    types: aws_sagemaker_app_image_config
    paths: ["*.file_system_config.default_gid"]
    relation: default
    with: {value: 100}
    evidence: SageMaker uses 100 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sagemaker/2017-07-24/service-2.json
    example:
      before: {code_editor_app_image_config: [{file_system_config: [{default_gid: 100}]}]}
      after: {code_editor_app_image_config: [{file_system_config: [{default_gid: null}]}]}
    twin: {before: {code_editor_app_image_config: [{file_system_config: [{default_gid: 101}]}]}}

  - id: aws-sagemaker-app-image-config-default-uid
    types: aws_sagemaker_app_image_config
    paths: ["*.file_system_config.default_uid"]
    relation: default
    with: {value: 1000}
    evidence: SageMaker uses 1000 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sagemaker/2017-07-24/service-2.json
    example:
      before: {code_editor_app_image_config: [{file_system_config: [{default_uid: 1000}]}]}
      after: {code_editor_app_image_config: [{file_system_config: [{default_uid: null}]}]}
    twin: {before: {code_editor_app_image_config: [{file_system_config: [{default_uid: 1001}]}]}}

  - id: aws-sagemaker-app-image-config-mount-path
    types: aws_sagemaker_app_image_config
    paths: ["*.file_system_config.mount_path"]
    relation: default
    with: {values: [/home/sagemaker-user, '']}
    evidence: SageMaker uses /home/sagemaker-user when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sagemaker/2017-07-24/service-2.json
    example:
      before: {code_editor_app_image_config: [{file_system_config: [{mount_path: /home/sagemaker-user}]}]}
      after: {code_editor_app_image_config: [{file_system_config: [{mount_path: null}]}]}
    twin: {before: {code_editor_app_image_config: [{file_system_config: [{mount_path: /home/a}]}]}}

  - id: aws-sagemaker-domain-tag-propagation
    types: aws_sagemaker_domain
    paths: tag_propagation
    relation: default
    with: {values: [DISABLED, '']}
    evidence: SageMaker uses DISABLED when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sagemaker/2017-07-24/service-2.json
    example: {before: {tag_propagation: DISABLED}, after: {tag_propagation: null}}
    twin: {before: {tag_propagation: ENABLED}}

  - id: aws-sagemaker-domain-notebook-output-option
    types: aws_sagemaker_domain
    paths: default_user_settings.sharing_settings.notebook_output_option
    relation: default
    with: {values: [Disabled, '']}
    evidence: SageMaker uses Disabled when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sagemaker/2017-07-24/service-2.json
    example:
      before: {default_user_settings: [{sharing_settings: [{notebook_output_option: Disabled}]}]}
      after: {default_user_settings: [{sharing_settings: [{notebook_output_option: null}]}]}
    twin: {before: {default_user_settings: [{sharing_settings: [{notebook_output_option: Allowed}]}]}}

  - id: aws-sagemaker-feature-group-table-format
    types: aws_sagemaker_feature_group
    paths: offline_store_config.table_format
    relation: default
    with: {values: [Glue, '']}
    evidence: SageMaker uses Glue when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sagemaker/2017-07-24/service-2.json
    example: {before: {offline_store_config: [{table_format: Glue}]}, after: {offline_store_config: [{table_format: null}]}}
    twin: {before: {offline_store_config: [{table_format: Iceberg}]}}

  - id: aws-human-loop-conditions
    types: aws_sagemaker_flow_definition
    paths: human_loop_activation_config.human_loop_activation_conditions_config.human_loop_activation_conditions
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sagemaker/2017-07-24/service-2.json
    example:
      before: {human_loop_activation_config: [{human_loop_activation_conditions_config: [{human_loop_activation_conditions: '{"a":1,"b":2}'}]}]}
      after: {human_loop_activation_config: [{human_loop_activation_conditions_config: [{human_loop_activation_conditions: '{"b": 2, "a": 1}'}]}]}
    twin: {after: {human_loop_activation_config: [{human_loop_activation_conditions_config: [{human_loop_activation_conditions: '{"b": 3, "a": 1}'}]}]}}

  - id: aws-sagemaker-model-mode
    types: aws_sagemaker_model
    paths: ["{primary_,}container.mode"]
    relation: default
    with: {values: [SingleModel, '']}
    evidence: SageMaker uses SingleModel when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {primary_container: [{mode: SingleModel}]}, after: {primary_container: [{mode: null}]}}
    twin: {before: {primary_container: [{mode: MultiModel}]}}

  - use: aws-settings-json
    types: aws_sagemaker_pipeline
  - use: aws-definition-json
    types: aws_sagemaker_model_card
  - use: aws-more-lower-case-names
    types: aws_sagemaker_user_profile
