# Dialogflow.
version: 1
type_prefixes: google_dialogflow_
rules:
  - use: google-agent-json
    types:
      - google_dialogflow_cx_page
      - google_dialogflow_cx_flow
      - google_dialogflow_cx_tool
      - google_dialogflow_cx_tool_version
      - google_dialogflow_cx_test_case
  - use: google-no-parameters
    types: google_dialogflow_cx_test_case
  - use: google-more-provider-switches
    types: google_dialogflow_cx_agent
