  site:
    type: azure-native:web:WebApp
    properties:
      name: shop-site
      location: westeurope
      identity: {type: SystemAssigned}
      siteConfig: {httpLoggingEnabled: false}
      tags: {team: checkout}
      note: none
  reader:
    type: azure-native:authorization:RoleAssignment
    properties:
      principalId: ${site.identity.principalId}
    options: {deleteBeforeReplace: true}
  member:
    type: azuread:GroupMember
    properties:
      memberObjectId: ${site.identity.principalId} # member
