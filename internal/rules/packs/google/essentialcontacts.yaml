# Essential Contacts.
version: 1
type_prefixes: google_essential_contacts_
rules:
  - use: google-service-sets
    types: google_essential_contacts_contact
