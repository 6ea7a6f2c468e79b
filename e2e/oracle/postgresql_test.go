//go:build unix

package oracle

import "strings"

// row returns a reader of the one row that a query finds. NAME in the query is the object's name.
func row(query string) func(*world, string) object {
	return func(w *world, name string) object {
		asJSON := "SELECT to_jsonb(found) FROM (" + strings.ReplaceAll(query, "NAME", name) + ") found"
		return at(fromJSON(w.postgreSQL.SQL(w.T, "postgres", asJSON)))
	}
}

func statement(sql string) drift {
	return drift{sql, func(w *world, name string) {
		w.postgreSQL.SQL(w.T, "postgres", strings.ReplaceAll(sql, "NAME", name))
	}}
}

var (
	postgreSQLKinds = []*kind{databaseRole, database, schema, function, grant}

	sameRow = sameness{identity: []string{"oid"}, sets: []string{"rolconfig", "privileges"}}
)

var postgreSQLTraps = []recipe{
	// A role is renamed in place, and its id, which is planned as it was, moves.
	{databaseRole, func(d draft) {
		d.rename()
		d.readBy(configMapSink, "SELF.name", throughTerraformData)
	}},
	{databaseRole, func(d draft) { d.unsettle("login", "connection_limit") }},
	{function, func(d draft) {
		d.unsettle("name")
		d.driftBy(d.kind.drifts[0])
	}},
}

var databaseRole = &kind{
	resourceType: "postgresql_role", service: postgreSQL, weight: 8,
	body: `
name              = <name>
login             = <login>
connection_limit  = <connection_limit>
valid_until       = <valid_until>
search_path       = <search_path>
statement_timeout = <statement_timeout>

skip_reassign_owned = true`,
	settings: []setting{
		{name: "login", readAs: "rolcanlogin", optional: true, rows: each("true", "false")},
		{name: "connection_limit", readAs: "rolconnlimit", optional: true, blank: "0", rows: each("5", "-1")},
		{name: "valid_until", readAs: "rolvaliduntil", optional: true, rows: [][]string{
			{`"2040-01-01 00:00:00+00"`, `"2040-01-01T00:00:00Z"`, `"2040-01-01 00:00:00+02"`}, {`"infinity"`},
		}},
		{name: "search_path", readAs: "rolconfig", optional: true, blank: "[]",
			rows: [][]string{{`["app", "public"]`, `["public", "app"]`}}},
		{name: "statement_timeout", readAs: "rolconfig", optional: true, blank: "0", rows: each("1000", "60000")},
	},
	outputs: []string{"SELF.name", "SELF.id", `jsonencode(SELF.connection_limit)`},
	drifts:  []drift{statement("ALTER ROLE NAME CREATEDB"), statement("ALTER ROLE NAME SET work_mem = '8MB'")},
	read:    row("SELECT * FROM pg_roles WHERE rolname = 'NAME'"), sameness: sameRow,
}

var database = &kind{
	resourceType: "postgresql_database", service: postgreSQL, weight: 2,
	body: `
name              = <name>
encoding          = <encoding>
connection_limit  = <connection_limit>
allow_connections = <allow_connections>`,
	settings: []setting{
		{name: "encoding", optional: true, rows: [][]string{{`"UTF8"`, `"utf8"`}, {`"LATIN1"`}}},
		{name: "connection_limit", readAs: "datconnlimit", optional: true, rows: each("5", "-1")},
		{name: "allow_connections", readAs: "datallowconn", optional: true, rows: each("false", "true")},
	},
	outputs: []string{"SELF.name"},
	drifts:  []drift{statement("ALTER DATABASE NAME CONNECTION LIMIT 9")},
	read: row(`SELECT oid, datname, datdba::regrole, encoding, datistemplate, datallowconn, datconnlimit,
		datcollate, datctype, datacl FROM pg_database WHERE datname = 'NAME'`),
	sameness: sameRow,
}

var schema = &kind{
	resourceType: "postgresql_schema", service: postgreSQL, weight: 4,
	body: `
name         = <name>
owner        = <owner>
drop_cascade = <drop_cascade>`,
	settings: []setting{
		{name: "owner", optional: true, rows: each(`"pg_monitor"`, `"postgres"`)},
		{name: "drop_cascade", optional: true, rows: each("false", "true")},
	},
	outputs:  []string{"SELF.name", "SELF.owner"},
	drifts:   []drift{statement("ALTER SCHEMA NAME OWNER TO pg_checkpoint")},
	read:     row("SELECT oid, nspname, nspowner::regrole AS owner, nspacl FROM pg_namespace WHERE nspname = 'NAME'"),
	sameness: sameRow,
}

var readFunction = row(`SELECT oid, proname, prorettype::regtype AS returns, prosrc AS body, provolatile AS volatility,
	prosecdef AS security_definer, proisstrict, proparallel, prolang, proacl FROM pg_proc WHERE proname = 'NAME'`)

var function = &kind{
	resourceType: "postgresql_function", service: postgreSQL, weight: 5,
	body: `
name             = <name>
language         = "sql"
returns          = <returns>
body             = <body>
volatility       = <volatility>
security_definer = <security_definer>`,
	settings: []setting{
		{name: "returns", rows: [][]string{{`"integer"`, `"int"`}, {`"bigint"`}}},
		{name: "body", rows: [][]string{{`"SELECT length('a b')"`, `"SELECT length('a  b')"`}, {`"SELECT 2"`}}},
		{name: "volatility", optional: true, rows: each(`"STABLE"`, `"VOLATILE"`)},
		{name: "security_definer", optional: true, rows: each("true", "false")},
	},
	outputs: []string{"SELF.name", "SELF.body"},
	drifts:  []drift{statement("ALTER FUNCTION NAME() STRICT")},
	read:    readFunction, sameness: sameRow,
}

var grant = &kind{
	resourceType: "postgresql_grant", service: postgreSQL, weight: 3,
	beside: `resource "postgresql_schema" "<label>_schema" { name = "<id>" }`,
	body: `
database    = "postgres"
schema      = postgresql_schema.<label>_schema.name
object_type = "schema"
role        = <role>
privileges  = <privileges>`,
	settings: []setting{
		{name: "role", readAs: "privileges", rows: each(`"pg_monitor"`, `"public"`)},
		{name: "privileges", blank: "[]", rows: [][]string{{`["USAGE", "CREATE"]`, `["CREATE", "USAGE"]`}, {`["USAGE"]`}}},
	},
	outputs:  []string{"SELF.role", `join(",", SELF.privileges)`},
	drifts:   []drift{statement("REVOKE USAGE ON SCHEMA NAME FROM pg_monitor, public")},
	read:     row("SELECT nspacl AS privileges FROM pg_namespace WHERE nspname = 'NAME'"),
	sameness: sameRow,
}

var functionSink = &kind{
	resourceType: "postgresql_function", service: postgreSQL, weight: 2,
	body: `
name     = <name>
language = "sql"
returns  = "text"
body     = "SELECT '${replace(<value>, "'", "''")}'"`,
	read: readFunction, sameness: sameRow,
}
