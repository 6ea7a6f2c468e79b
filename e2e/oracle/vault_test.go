//go:build unix

package oracle

import (
	"net/http"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

// mountVaultEngines sets up what the generated resources live in.
func mountVaultEngines(t testing.TB, server lab.Vault) {
	t.Helper()
	server.Send(t, http.MethodPost, "/v1/sys/mounts/kv", `{"type":"kv"}`)
	server.Send(t, http.MethodPost, "/v1/sys/mounts/pki", `{"type":"pki"}`)
	server.Send(t, http.MethodPost, "/v1/sys/mounts/ssh", `{"type":"ssh"}`)
	server.Send(t, http.MethodPost, "/v1/sys/auth/approle", `{"type":"approle"}`)
}

// vaultPath is where the objects of a kind are, under /v1/.
type vaultPath string

const (
	vaultPolicies vaultPath = "sys/policies/acl/"
	vaultSecrets  vaultPath = "kv/"
	versioned     vaultPath = "secret/data/"
	appRoles      vaultPath = "auth/approle/role/"
	pkiRoles      vaultPath = "pki/roles/"
	sshRoles      vaultPath = "ssh/roles/"
	tokenRoles    vaultPath = "auth/token/roles/"
	groups        vaultPath = "identity/group/name/"
)

func (p vaultPath) read(w *world, name string) object {
	return at(w.vault.Get(w.T, "/v1/"+string(p)+name), "data")
}

func (p vaultPath) write(body string) drift {
	return drift{body, func(w *world, name string) { w.vault.Send(w.T, http.MethodPost, "/v1/"+string(p)+name, body) }}
}

var vaultKinds = []*kind{
	vaultPolicy, vaultSecret, versionedSecret, endpoint, appRole, pkiRole, sshRole, tokenRole, group, mount,
}

var vaultTraps = []recipe{
	// The provider does not read this object back, so any write would undo its drift.
	{endpoint, func(d draft) {
		request := d.kind.setting("data_json")
		d.respell(request, request.rows[0])
		d.unsettle("data_json")
		d.driftBy(d.kind.drifts[0])
	}},
	{vaultPolicy, func(d draft) { d.unsettle("policy") }},
	{pkiRole, func(d draft) {
		d.remove(d.kind.setting("key_usage"))
		d.unsettle("name")
	}},
}

var vaultPolicy = &kind{
	resourceType: "vault_policy", service: vault, weight: 4,
	body: `
name   = <name>
policy = <policy>`,
	settings: []setting{{name: "policy", rows: [][]string{
		{`"path \"kv/a\" { capabilities = [\"read\"] }"`, `"path \"kv/A\" { capabilities = [\"read\"] }"`},
		{`"path \"kv/*\" { capabilities = [\"read\", \"list\"] }"`},
	}}},
	outputs: []string{"SELF.name", "SELF.policy"},
	drifts:  []drift{vaultPolicies.write(`{"policy":"path \"*\" { capabilities = [\"sudo\"] }"}`)},
	read:    vaultPolicies.read,
}

var secretJSON = setting{name: "data_json", readAs: "data", rows: [][]string{
	{`jsonencode({ host = "db", port = "5432" })`, `"{ \"port\": \"5432\", \"host\": \"db\" }"`},
	{`jsonencode({ host = "db", port = 1 })`, `jsonencode({ host = "db", port = "1" })`},
	{`jsonencode({ host = "db", tls = "" })`, `jsonencode({ host = "db" })`},
}}

var vaultSecret = &kind{
	resourceType: "vault_kv_secret", service: vault, weight: 4,
	body: `
path      = "kv/${<name>}"
data_json = <data_json>`,
	settings: []setting{secretJSON},
	outputs:  []string{"SELF.path", `jsondecode(SELF.data_json).host`},
	drifts:   []drift{vaultSecrets.write(`{"host":"by hand"}`)},
	read:     vaultSecrets.read,
}

var versionedSecret = &kind{
	resourceType: "vault_kv_secret_v2", service: vault, weight: 3,
	body: `
mount               = "secret"
name                = <name>
data_json           = <data_json>
delete_all_versions = true`,
	settings: []setting{secretJSON},
	outputs:  []string{"SELF.name", "SELF.path"},
	drifts:   []drift{versioned.write(`{"data":{"host":"by hand"}}`)},
	read:     versioned.read,
	sameness: sameness{bookkeeping: []string{"metadata.version", "metadata.created_time"}},
}

var sameAppRole = sameness{sets: []string{"token_policies", "token_bound_cidrs"}}

var endpoint = &kind{
	resourceType: "vault_generic_endpoint", service: vault, weight: 3,
	body: `
path                 = "auth/approle/role/${<name>}"
data_json            = <data_json>
disable_read         = <disable_read>
ignore_absent_fields = true`,
	settings: []setting{
		{name: "data_json", rows: [][]string{
			{`jsonencode({ token_ttl = 60, token_type = "batch" })`, `"{ \"token_type\": \"batch\", \"token_ttl\": 60 }"`},
			{`jsonencode({ token_ttl = 120 })`, `jsonencode({ token_ttl = "2m" })`},
		}},
		{name: "disable_read", optional: true, rows: each("true", "false")},
	},
	outputs: []string{"SELF.path"},
	drifts:  []drift{appRoles.write(`{"token_ttl":999}`)},
	read:    appRoles.read, sameness: sameAppRole,
}

var appRole = &kind{
	resourceType: "vault_approle_auth_backend_role", service: vault, weight: 5,
	body: `
role_name         = <name>
token_policies    = <token_policies>
token_ttl         = <token_ttl>
token_bound_cidrs = <token_bound_cidrs>`,
	settings: []setting{
		{name: "token_policies", optional: true, blank: "[]",
			rows: [][]string{{`["ci", "read"]`, `["read", "ci"]`, `["CI", "read"]`}, {`["admin"]`}}},
		{name: "token_ttl", optional: true, blank: "0", rows: each("60", "3600")},
		{name: "token_bound_cidrs", optional: true, blank: "[]",
			rows: [][]string{{`["10.0.0.1"]`, `["10.0.0.1/32"]`}, {`["10.0.0.0/8"]`}}},
	},
	outputs: []string{"SELF.role_name", "SELF.id"},
	drifts:  []drift{appRoles.write(`{"token_num_uses":3}`)},
	read:    appRoles.read, sameness: sameAppRole,
}

var maxTTL = setting{name: "max_ttl", optional: true, rows: [][]string{{`"2592000"`, `"30d"`, `"720h"`}, {`"720m"`}}}

var pkiRole = &kind{
	resourceType: "vault_pki_secret_backend_role", service: vault, weight: 5,
	body: `
backend         = "pki"
name            = <name>
ttl             = <ttl>
allowed_domains = <allowed_domains>
allow_localhost = <allow_localhost>
key_usage       = <key_usage>
max_ttl         = <max_ttl>

not_before_duration = <not_before_duration>`,
	settings: []setting{
		{name: "ttl", optional: true, blank: `""`, rows: [][]string{{`"3600"`, `"1h"`, `"60m"`}, {`"60"`}}},
		maxTTL,
		{name: "not_before_duration", optional: true, rows: [][]string{{`"1m30s"`, `"90s"`}, {`"90m"`}}},
		{name: "allowed_domains", optional: true, blank: "[]",
			rows: [][]string{{`["a.example", "b.example"]`, `["b.example", "a.example"]`}}},
		{name: "allow_localhost", optional: true, rows: each("false", "true")},
		{name: "key_usage", optional: true, blank: "[]", rows: each(`["DigitalSignature"]`, `["KeyAgreement"]`)},
	},
	outputs: []string{"SELF.name", `try(SELF.allowed_domains[0], "none")`},
	drifts:  []drift{pkiRoles.write(`{"allow_any_name":true}`)},
	read:    pkiRoles.read, sameness: sameness{sets: []string{"allowed_domains"}},
}

var sshRole = &kind{
	resourceType: "vault_ssh_secret_backend_role", service: vault, weight: 2,
	body: `
backend  = "ssh"
name     = <name>
key_type = "ca"
ttl      = <ttl>
max_ttl  = <max_ttl>

not_before_duration     = <not_before_duration>
allow_user_certificates = true`,
	settings: []setting{
		{name: "ttl", optional: true, rows: [][]string{{`"1800"`, `"30m"`, `"0.5h"`}, {`"30"`}}},
		maxTTL,
		{name: "not_before_duration", optional: true, rows: [][]string{{`"60"`, `"1m"`}, {`"1h"`}}},
	},
	outputs: []string{"SELF.name"},
	read:    sshRoles.read,
}

var tokenRole = &kind{
	resourceType: "vault_token_auth_backend_role", service: vault, weight: 2,
	body: `
role_name           = <name>
allowed_policies    = <allowed_policies>
disallowed_policies = <disallowed_policies>`,
	settings: []setting{
		{name: "allowed_policies", optional: true, blank: "[]", rows: [][]string{{`["dev"]`, `["Dev"]`}, {`["devs"]`}}},
		{name: "disallowed_policies", optional: true, blank: "[]", rows: [][]string{{`["ops"]`, `["OPS"]`}}},
	},
	outputs: []string{"SELF.role_name"},
	drifts:  []drift{tokenRoles.write(`{"orphan":true}`)},
	read:    tokenRoles.read,
}

var group = &kind{
	resourceType: "vault_identity_group", service: vault, weight: 3,
	body: `
name     = <name>
policies = <policies>
metadata = <metadata>`,
	settings: []setting{
		{name: "policies", optional: true, blank: "[]", rows: each(`["ci", "read"]`, `["admin"]`)},
		{name: "metadata", optional: true, blank: "{}", rows: [][]string{{`{ level = "1" }`, `{ level = "1.0" }`}}},
	},
	outputs: []string{"SELF.name"},
	drifts:  []drift{groups.write(`{"policies":["by-hand"]}`)},
	read:    groups.read,
	sameness: sameness{
		identity:    []string{"id", "creation_time"},
		bookkeeping: []string{"last_update_time", "modify_index"},
		sets:        []string{"policies"},
	},
}

var mount = &kind{
	resourceType: "vault_mount", service: vault, weight: 3,
	body: `
path                      = <name>
type                      = "transit"
description               = <description>
default_lease_ttl_seconds = <default_lease_ttl_seconds>
seal_wrap                 = <seal_wrap>`,
	settings: []setting{
		{name: "description", optional: true, blank: `""`, rows: [][]string{{`"Keys"`, `"keys"`}, {`"Old keys"`}}},
		{name: "default_lease_ttl_seconds", readAs: "default_lease_ttl", optional: true, blank: "0", rows: each("60", "3600")},
		{name: "seal_wrap", optional: true, rows: each("true", "false")},
	},
	outputs: []string{"SELF.path", "SELF.id"},
	drifts: []drift{{"tune max_lease_ttl", func(w *world, name string) {
		w.vault.Send(w.T, http.MethodPost, "/v1/sys/mounts/"+name+"/tune", `{"max_lease_ttl":7200}`)
	}}},
	read:     func(w *world, name string) object { return at(w.vault.Get(w.T, "/v1/sys/mounts"), "data", name+"/") },
	sameness: sameness{identity: []string{"accessor", "uuid"}},
}

var vaultSecretSink = &kind{
	resourceType: "vault_kv_secret", service: vault, weight: 4,
	body: `
path      = "kv/${<name>}"
data_json = jsonencode({ upstream = <value> })`,
	read: vaultSecrets.read,
}
