package terraform

import (
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// part is one name of an address or reference, with its index as written.
type part struct{ name, index string }

// split reads `module.a["x.y"].b[0]`. A second index in a row gets a part with
// no name.
func split(address string) []part {
	parts := make([]part, 0, 4)
	for address != "" {
		end := strings.IndexAny(address, ".[")
		if end < 0 {
			return append(parts, part{name: address})
		}
		p := part{name: address[:end]}
		if address = address[end:]; address[0] == '[' {
			p.index = address[:indexLength(address)]
		}
		parts = append(parts, p)
		address = strings.TrimPrefix(address[len(p.index):], ".")
	}
	return parts
}

func indexLength(text string) int {
	quoted := false
	for i := 1; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case c == ']' && !quoted:
			return i + 1
		}
	}
	return len(text)
}

// indexStep reads `[0]` or `["key"]`.
func indexStep(index string) value.Step {
	text := strings.TrimSuffix(strings.TrimPrefix(index, "["), "]")
	if i, err := strconv.Atoi(text); err == nil {
		return value.Element(i)
	}
	if key, err := strconv.Unquote(text); err == nil {
		text = key
	}
	return value.Key(text)
}

func attributePath(parts []part) value.Path {
	var path value.Path
	for _, p := range parts {
		if p.name != "" {
			path = append(path, value.Key(p.name))
		}
		if p.index != "" {
			path = append(path, indexStep(p.index))
		}
	}
	return path
}

// modulePath leads from the root module to an instance of another.
type modulePath []part

// String gives the prefix of addresses in this instance: `module.a["x"].`.
func (m modulePath) String() string {
	prefix := ""
	for _, call := range m {
		prefix += "module." + call.name + call.index + "."
	}
	return prefix
}

// static gives the prefix that all instances share: `module.a.`.
func (m modulePath) static() string {
	prefix := ""
	for _, call := range m {
		prefix += "module." + call.name + "."
	}
	return prefix
}

// address is a resource instance's address, or a reference to one.
type address struct {
	module modulePath
	block  string // `aws_s3_bucket.logs` or `data.aws_region.this`
	index  string
	// attribute is what a reference names within the resource.
	attribute value.Path
}

func parseAddress(text string) address { return addressOf(split(text)) }

func addressOf(parts []part) address {
	var a address
	for len(parts) >= 2 && parts[0].name == "module" {
		a.module, parts = append(a.module, parts[1]), parts[2:]
	}
	if len(parts) > 2 && (parts[0].name == "data" || parts[0].name == "ephemeral") {
		a.block, parts = parts[0].name+".", parts[1:]
	}
	if len(parts) >= 2 {
		a.block += parts[0].name + "." + parts[1].name
		a.index, a.attribute = parts[1].index, attributePath(parts[2:])
	}
	return a
}

// static is the address of the block in the configuration.
func (a address) static() string { return a.module.static() + a.block }

// group is the address without the resource's own index.
func (a address) group() string { return a.module.String() + a.block }
