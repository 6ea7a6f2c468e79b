# Conventions of AWS, and identity.
version: 1
provider: aws
rules:
  - id: aws-iam-policy
    paths: ["**.{*policy,*policies,policy_document,policy_text,policy_json,policy_content}"]
    relation: iam-policy
    evidence: Both policies grant and deny the same things; only order, repeats or spelling differ.
    source: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_grammar.html
    example:
      type: aws_iam_policy
      before: {policy: '{"Statement":[{"Effect":"Allow","Action":["s3:GetObject","s3:PutObject"],"Resource":"arn:aws:s3:::a/*"}]}'}
      after: {policy: '{"Statement":{"Effect":"Allow","Action":["s3:PutObject","s3:GetObject"],"Resource":["arn:aws:s3:::a/*"]}}'}
    twin:
      after: {policy: '{"Statement":{"Effect":"Allow","Action":["s3:PutObject","s3:GetObject"],"Resource":["arn:aws:s3:::A/*"]}}'}

  - id: aws-default-tags
    paths: tags
    relation: merged-into
    with: {target: tags_all}
    evidence: The tag only moves between the resource and default_tags; tags_all, which is what AWS gets, keeps it.
    remedy: Apply once, to record where the tag is set.
    on_apply: no-call
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/guides/resource-tagging.html.markdown
    example:
      type: aws_sns_topic
      before: {tags: {env: prod}, tags_all: {env: prod}}
      after: {tags: {}, tags_all: {env: prod}}
    twin: {after: {tags: {}, tags_all: {env: Prod}}}

  - id: aws-kms-alias-names
    types: [aws_kms_alias, data.aws_kms_alias]
    paths: [name, arn]
    relation: names
    with: {target: target_key_arn}
    evidence: An alias names one key.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/1477
    example: &aliased
      type: aws_db_instance
      before: {kms_key_id: "arn:aws:kms:eu-west-1:111122223333:key/0b6f3c1e-1111-4222-8333-444455556666"}
      after: {kms_key_id: "arn:aws:kms:eu-west-1:111122223333:alias/db"}
      unchanged:
        type: aws_kms_alias
        values:
          arn: arn:aws:kms:eu-west-1:111122223333:alias/db
          target_key_arn: arn:aws:kms:eu-west-1:111122223333:key/0b6f3c1e-1111-4222-8333-444455556666
    twin: {unchanged: []}

  - id: aws-kms-alias
    except_types: [aws_kms_alias]
    paths: ["**.{*kms_key,*kms_key_id,*kms_key_arn,*kms_key_identifier,*kms_master_key_id,key_id}"]
    relation: alias
    evidence: The alias is in this plan, unchanged, and names the key that is in use.
    remedy: Use the alias's target_key_arn.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/1477
    example: *aliased
    twin:
      before: {kms_key_id: "arn:aws:kms:eu-west-1:111122223333:key/0b6f3c1e-1111-4222-8333-444455556677"}

  - id: aws-kms-key-id
    paths: ["**.{*kms_key,*kms_key_id,*kms_key_arn,*kms_key_identifier,*kms_master_key_id,key_id,target_key_id}"]
    relation: arn
    with: {service: kms, prefix: key/}
    evidence: The ARN and the id name the same KMS key.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/31297
    example:
      type: aws_kms_key_policy
      before: {region: eu-west-1, key_id: 0b6f3c1e-1111-4222-8333-444455556666}
      after: {region: eu-west-1, key_id: "arn:aws:kms:eu-west-1:111122223333:key/0b6f3c1e-1111-4222-8333-444455556666"}
    twin:
      after: {region: eu-west-1, key_id: "arn:aws:kms:eu-west-2:111122223333:key/0b6f3c1e-1111-4222-8333-444455556666"}

  - id: aws-stored-content
    types: ["aws_s3_{object,bucket_object}", aws_ssm_parameter, aws_secretsmanager_secret_version, aws_cloudfront_function]
    paths: [content, content_base64, key, value, insecure_value, secret_string, secret_binary, code, metadata.*]
    relation: exact
    evidence: AWS stores these bytes and hands them back as they are.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_object.html.markdown
    example: {before: {content: '{"a":1}'}, after: {content: '{ "a": 1 }'}}

  - id: aws-account-lookups
    types: ["data.aws_{caller_identity,partition,region,canonical_user_id,service_principal}"]
    paths: ["{id,account_id,partition,dns_suffix,reverse_dns_prefix,name,region,description,endpoint,suffix}"]
    relation: stable
    cause: deferred-read
    evidence: The account, partition and region come from the provider's configuration, which an apply does not change.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/d/caller_identity.html.markdown
    example: {output: account_id, after: {}}
    twin: {output: user_id}

  - id: aws-policy-document
    types: data.aws_iam_policy_document
    paths: ["{json,minified_json}"]
    relation: policy-document
    evidence: The document is rendered from its arguments alone, with no call to AWS.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/iam/policy_document_data_source.go
    example: {output: json, after: {}}
    twin: {type: data.aws_iam_policy}
