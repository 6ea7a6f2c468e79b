# Elastic Load Balancing.
version: 1
provider: aws
type_prefixes: [aws_alb, aws_elb, aws_lb]
rules:
  - id: aws-elb-protocol-case
    types: aws_elb
    paths: ["listener.{lb,instance}_protocol"]
    relation: case
    evidence: The service accepts a protocol in any case.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {listener: [{lb_protocol: http}]}, after: {listener: [{lb_protocol: HTTP}]}}
    twin: {after: {listener: [{lb_protocol: HTTPS}]}}

  - id: aws-application-balancer-settings
    types: ["aws_{lb,alb}"]
    paths: [idle_timeout, enable_http2]
    when: {load_balancer_type: [network, gateway]}
    relation: unused
    evidence: Only an application load balancer has this setting.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/elbv2/load_balancer.go
    example: {before: {load_balancer_type: network, idle_timeout: null}, after: {load_balancer_type: network, idle_timeout: 60}}
    twin: {before: {load_balancer_type: application, idle_timeout: 30}, after: {load_balancer_type: application, idle_timeout: 60}}

  - id: aws-lb-no-logs
    types: ["aws_{lb,alb}"]
    paths: ["{access,connection,health_check}_logs"]
    relation: empty-block
    evidence: A load balancer writes no logs unless they are switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
    example: {type: aws_lb, before: {access_logs: []}, after: {access_logs: [{enabled: false}]}}
    twin: {after: {access_logs: [{enabled: true}]}}

  - id: aws-lb-no-log-bucket
    types: ["aws_{lb,alb}"]
    paths: ["{access,connection,health_check}_logs.{bucket,prefix}"]
    when: {enabled: false}
    relation: unused
    evidence: Nothing is written to the bucket while these logs are off.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
    example: {type: aws_lb, before: {access_logs: [{enabled: false, bucket: ''}]}, after: {access_logs: [{enabled: false, bucket: logs}]}}
    twin: {before: {access_logs: [{enabled: true, bucket: ''}]}, after: {access_logs: [{enabled: true, bucket: logs}]}}

  - id: aws-lb-no-mutual-tls
    types: ["aws_{lb,alb}_listener"]
    paths: mutual_authentication
    relation: empty-block
    evidence: A listener asks for no client certificate unless that is switched on.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {type: aws_lb_listener, before: {mutual_authentication: []}, after: {mutual_authentication: [{mode: 'off'}]}}
    twin: {after: {mutual_authentication: [{mode: passthrough}]}}

  - id: aws-lb-listener-scope
    types: ["aws_{lb,alb}_listener{,_rule}"]
    paths: ["{default_,}action.authenticate_{cognito,oidc}.scope"]
    relation: default
    with: {values: [openid, '']}
    evidence: A listener uses openid when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
    example:
      type: aws_lb_listener
      before: {default_action: [{authenticate_cognito: [{scope: openid}]}]}
      after: {default_action: [{authenticate_cognito: [{scope: null}]}]}
    twin: {before: {default_action: [{authenticate_cognito: [{scope: email}]}]}}

  - id: aws-lb-listener-session-cookie-name
    types: ["aws_{lb,alb}_listener{,_rule}"]
    paths: ["{default_,}action.authenticate_{cognito,oidc}.session_cookie_name"]
    relation: default
    with: {values: [AWSELBAuthSessionCookie, '']}
    evidence: A listener uses AWSELBAuthSessionCookie when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
    example:
      type: aws_lb_listener
      before: {default_action: [{authenticate_cognito: [{session_cookie_name: AWSELBAuthSessionCookie}]}]}
      after: {default_action: [{authenticate_cognito: [{session_cookie_name: null}]}]}
    twin: {before: {default_action: [{authenticate_cognito: [{session_cookie_name: session}]}]}}

  - id: aws-lb-listener-session-timeout
    types: ["aws_{lb,alb}_listener{,_rule}"]
    paths: ["{default_,}action.authenticate_{cognito,oidc}.session_timeout"]
    relation: default
    with: {value: 604800}
    evidence: A listener uses 604800 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
    example:
      type: aws_lb_listener
      before: {default_action: [{authenticate_cognito: [{session_timeout: 604800}]}]}
      after: {default_action: [{authenticate_cognito: [{session_timeout: null}]}]}
    twin: {before: {default_action: [{authenticate_cognito: [{session_timeout: 3600}]}]}}

  - id: aws-lb-listener-mode
    types: ["aws_{lb,alb}_listener"]
    paths: ["mutual_authentication.{mode,advertise_trust_store_ca_names}"]
    relation: default
    with: {values: ['off', '']}
    evidence: A listener uses off when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {type: aws_lb_listener, before: {mutual_authentication: [{mode: 'off'}]}, after: {mutual_authentication: [{mode: null}]}}
    twin: {before: {mutual_authentication: [{mode: verify}]}}

  - id: aws-lb-query-case
    types: ["aws_{lb,alb}_listener_rule"]
    paths: condition.query_string.value
    relation: case
    evidence: The load balancer compares query strings without regard to case.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/elbv2/2015-12-01/service-2.json
    example: {type: aws_lb_listener_rule, before: {condition: [{query_string: [{value: blue}]}]}, after: {condition: [{query_string: [{value: Blue}]}]}}
    twin: {after: {condition: [{query_string: [{value: Green}]}]}}

  - use: aws-placement-sets
    types: [aws_lb, aws_alb]
  - use: aws-service-identity
    types: aws_lb_listener_rule
  - use: aws-own-id
    types: [aws_lb_listener, aws_alb_listener]
  - use: aws-addresses
    types: [aws_lb, aws_alb, aws_elb]
  - use: aws-placement
    types: aws_lb_target_group
  - use: aws-disabled-blocks
    types: [aws_lb_listener, aws_lb_listener_rule, aws_alb_listener, aws_alb_listener_rule]
  - use: aws-disabled-settings
    types: [aws_lb_listener, aws_lb_listener_rule, aws_alb_listener, aws_alb_listener_rule]
  - use: aws-header-matches
    types: [aws_lb_listener_rule, aws_alb_listener_rule]
  - use: aws-served-text
    types: [aws_lb_listener, aws_lb_listener_rule, aws_alb_listener, aws_alb_listener_rule]
  - use: aws-identity
    types: [aws_lb, aws_alb, aws_lb_target_group, aws_alb_target_group]
  - use: aws-arn
    types: [aws_lb_listener, aws_alb_listener]
  - use: zero-in-old-state
    types: [aws_lb, aws_lb_target_group]
