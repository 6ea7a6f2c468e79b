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
	// Each of these has one spelling that the server returns, and is replaced for any other.
	{database, func(d draft) {
		d.set("respell", d.kind.setting("encoding"), `"UTF8"`, `"utf8"`)
		d.change(d.kind.setting("connection_limit"))
		d.remove(d.kind.setting("template"))
	}},
	{database, func(d draft) {
		d.set("respell", d.kind.setting("encoding"), `"UTF8"`, `"UTF-8"`)
		d.set("remove", d.kind.setting("is_template"), "true", "")
	}},
	{function, func(d draft) {
		d.set("respell", d.kind.setting("language"), `"sql"`, `"SQL"`)
		d.remove(d.kind.setting("schema"))
		d.remove(d.kind.setting("mode"))
	}},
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
			{`"2040-01-01 00:00:00+00"`, `"2040-01-01T00:00:00Z"`, `"2040-01-01 00:00:00+02"`}, {`"infinity"`, `"Infinity"`},
			{`"2041-01-01T02:00:00+02:00"`, `"2041-01-01 00:00:00 UTC"`},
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
allow_connections = <allow_connections>
template          = <template>
is_template       = <is_template>

owner           = "postgres"
tablespace_name = "pg_default"
lc_collate      = "C"
lc_ctype        = "C"`,
	settings: []setting{
		{name: "encoding", optional: true, rows: [][]string{
			{`"UTF8"`, `"utf8"`, `"UTF-8"`, `"utf_8"`, `"unicode"`}, {`"LATIN1"`, `"latin1"`},
		}},
		{name: "template", optional: true, rows: each(`"template0"`)},
		{name: "is_template", readAs: "datistemplate", optional: true, rows: each("false", "true")},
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
	prosecdef AS security_definer, proisstrict, proparallel, prolang, proacl, pronamespace,
	pg_get_function_arguments(oid) AS arg FROM pg_proc WHERE proname = 'NAME'`)

var function = &kind{
	resourceType: "postgresql_function", service: postgreSQL, weight: 5,
	body: `
name             = <name>
database         = "postgres"
schema           = <schema>
language         = <language>
returns          = <returns>
body             = <body>
volatility       = <volatility>
security_definer = <security_definer>
arg {
  name = "a"
  mode = <mode>
  type = <type>
}`,
	settings: []setting{
		{name: "schema", readAs: "pronamespace", optional: true, rows: each(`"public"`)},
		{name: "language", readAs: "prolang", rows: [][]string{{`"sql"`, `"SQL"`}}},
		{name: "returns", rows: [][]string{{`"integer"`, `"int"`, `"INT4"`}, {`"bigint"`, `"int8"`}}},
		{name: "mode", readAs: "arg", optional: true, rows: each(`"IN"`)},
		{name: "type", readAs: "arg", rows: [][]string{
			{`"boolean[]"`, `"bool[]"`}, {`"timestamp with time zone"`, `"timestamptz"`, `"timestamp"`},
		}},
		{name: "body", rows: [][]string{{`"SELECT length('a b')"`, `"SELECT length('a  b')"`}, {`"SELECT 2"`}}},
		{name: "volatility", optional: true, rows: each(`"STABLE"`, `"VOLATILE"`)},
		{name: "security_definer", optional: true, rows: each("true", "false")},
	},
	outputs: []string{"SELF.name", "SELF.body"},
	drifts:  []drift{statement("ALTER FUNCTION NAME STRICT")},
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
