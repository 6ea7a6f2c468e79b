# HDInsight.
version: 1
type_prefixes: azurerm_hdinsight_
rules:
  - use: azure-masked-passwords
    types: "azurerm_hdinsight_*_cluster"
