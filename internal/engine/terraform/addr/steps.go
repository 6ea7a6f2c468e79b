package addr

import (
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/value"
)

// Step is one name of an address or a reference, with the key that follows it.
type Step struct {
	Name string
	Key  Key
}

// Key is an instance key or an index as it is written, with its brackets: `[0]` or `["eu"]`.
type Key string

const (
	// NoKey is the key of a block that has neither count nor for_each.
	NoKey Key = ""
	// AnyKey stands for every instance.
	AnyKey Key = "[*]"
)

// IndexKey returns the key of an instance under count.
func IndexKey(index int) Key { return Key("[" + strconv.Itoa(index) + "]") }

// KeyOf writes a number or a string as a key, with the escapes that the engine uses.
func KeyOf(key value.Value) Key {
	if !key.IsScalar() {
		return NoKey
	}
	if key.Kind() != value.String {
		return Key("[" + key.Text() + "]")
	}
	quoted := hclwrite.TokensForValue(cty.StringVal(key.Text())).Bytes()
	return Key("[" + string(quoted) + "]")
}

// pathStep returns the step into a value that the key stands for.
func (k Key) pathStep() value.Step {
	text := strings.TrimSuffix(strings.TrimPrefix(string(k), "["), "]")
	if index, err := strconv.Atoi(text); err == nil {
		return value.Element(index)
	}
	if name, err := strconv.Unquote(text); err == nil {
		return value.Key(name)
	}
	return value.Key(text)
}

// Split cuts text such as `module.a["x.y"].b[0]` into steps. A second key in a row gets a step with no name.
func Split(text string) []Step { return appendSteps(make([]Step, 0, 4), text) }

func appendSteps(steps []Step, text string) []Step {
	for text != "" {
		end := strings.IndexAny(text, ".[")
		if end < 0 {
			return append(steps, Step{Name: text})
		}

		step := Step{Name: text[:end]}
		text = text[end:]
		if text[0] == '[' {
			step.Key = Key(text[:keyLength(text)])
		}
		steps = append(steps, step)
		text = strings.TrimPrefix(text[len(step.Key):], ".")
	}
	return steps
}

// keyLength measures the key that text starts with. One that is never closed runs to the end.
func keyLength(text string) int {
	inQuotes := false
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			inQuotes = !inQuotes
		case ']':
			if !inQuotes {
				return i + 1
			}
		}
	}
	return len(text)
}

// Names returns the name of each step of a reference, without the keys.
func Names(reference string) []string {
	var names []string
	for _, step := range Split(reference) {
		names = append(names, step.Name)
	}
	return names
}

// WithoutKeys drops every instance key from the address of a resource or a module.
// That is the form in which the state records dependencies.
func WithoutKeys(address string) string {
	if !strings.Contains(address, "[") {
		return address
	}
	return strings.Join(Names(address), ".")
}

// IsWithin reports whether a reference or an address leads to something inside outer.
func IsWithin(reference, outer string) bool {
	rest, found := strings.CutPrefix(reference, outer)
	return found && (strings.HasPrefix(rest, ".") || strings.HasPrefix(rest, "["))
}

// SubjectLength returns how many names a reference takes to name an object, given its first:
// two for `var.region` and `aws_vpc.main`, three for `data.aws_region.this` and `resource.aws_vpc.main`.
func SubjectLength(first string) int {
	if isModeKeyword(first) || first == "resource" {
		return 3
	}
	return 2
}

// Subject names the object that a reference is to, without any attribute or the optional `resource.`.
func Subject(names []string) string {
	if len(names) > 0 && names[0] == "resource" {
		names = names[1:]
	}
	length := 2
	if len(names) > 0 && isModeKeyword(names[0]) {
		length = 3
	}
	return strings.Join(names[:min(length, len(names))], ".")
}
