package relation

import (
	"cmp"
	"regexp"
	"strings"
)

// commonTypeNames maps the short names of types to the long ones, in any database that has both.
var commonTypeNames = map[string]string{
	"int":         "integer",
	"int4":        "integer",
	"bool":        "boolean",
	"char":        "character",
	"varchar":     "character varying",
	"varbit":      "bit varying",
	"decimal":     "numeric",
	"timetz":      "time with time zone",
	"timestamptz": "timestamp with time zone",
}

// postgreSQLTypeNames has the names that mean something else in other databases.
var postgreSQLTypeNames = map[string]string{
	"int2":      "smallint",
	"int8":      "bigint",
	"float4":    "real",
	"float8":    "double precision",
	"float":     "double precision",
	"time":      "time without time zone",
	"timestamp": "timestamp without time zone",
}

// PostgreSQLName reads the name of a type or a language: INT[] is integer[]. It leaves
// alone a name with quotes, in which case counts.
func PostgreSQLName(text string) (string, bool) {
	name, _ := Case(text)
	if !only(name, "_ .,()[]") {
		return "", false
	}
	row := strings.TrimPrefix(name, "setof ")
	element := strings.TrimSuffix(row, "[]")
	prefix, suffix := strings.TrimSuffix(name, row), strings.TrimPrefix(row, element)
	return prefix + cmp.Or(commonTypeNames[element], postgreSQLTypeNames[element], element) + suffix, true
}

// sqlType reads the name of a type in a database that is not known.
func sqlType(text string) (string, bool) {
	name, _ := Case(text)
	return cmp.Or(commonTypeNames[name], name), true
}

// encodingName matches UTF-8 and latin_1, also at the end of a locale such as en_US.UTF-8.
var encodingName = regexp.MustCompile(`^([a-z_]+\.)?(utf|ucs|latin)[-_]?(\d+)$`)

// encoding reads the name of a character encoding, with or without a dash.
func encoding(text string) (string, bool) {
	name, _ := Case(text)
	return encodingName.ReplaceAllString(name, "$1$2$3"), encodingName.MatchString(name)
}
