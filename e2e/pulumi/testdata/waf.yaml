  limits:
    type: aws:wafv2:RuleGroup
    properties:
      name: limits
      rules:
        - name: per-ip
          priority: 1
          action: {count: {}}
          statement:
            rateBasedStatement: {aggregateKeyType: IP, limit: 100}
        - name: hard-cap
          priority: 2
          action: {block: {}}
          statement:
            rateBasedStatement: {aggregateKeyType: IP, limit: 2000}
