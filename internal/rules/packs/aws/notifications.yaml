# User Notifications.
version: 1
type_prefixes: aws_notifications_
rules:
  - use: aws-event-json
    types: aws_notifications_event_rule
  - use: aws-event-pattern-alternatives
    types: aws_notifications_event_rule
  - use: aws-event-pattern-text
    types: aws_notifications_event_rule
  - use: aws-event-pattern-ranges
    types: aws_notifications_event_rule
