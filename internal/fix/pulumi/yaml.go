package pulumi

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/plan"
)

// write returns the splices that add an alias to a YAML program. There are none if it is there already.
func (p *Project) write(move plan.AddressMove) (_ []patch.Splice, isWritten bool) {
	if p.program == nil {
		return nil, false
	}
	key, resource := declarationOf(p.program, move.Object.To)
	if resource == nil {
		return nil, false
	}
	option := optionIn("yaml", move)
	alias := strings.TrimSuffix(strings.TrimPrefix(option, "aliases: ["), "]")
	if aliasesOf(resource).has(alias) {
		return nil, true
	}

	var splice patch.Splice
	options := fix.Member(resource, "options")
	switch aliases := fix.Member(options, "aliases"); {
	case aliases != nil:
		splice, isWritten = addFirst(p.program, aliases, alias, "- "+alias)
	case options != nil:
		splice, isWritten = addFirst(p.program, options, option, option)
	default:
		splice, isWritten = addOptions(p.program, resource, option)
	}
	return []patch.Splice{splice}, isWritten && addsOnly(splice, key, alias)
}

// declarationOf finds the one resource that has a change's name: as its key, or under `name`.
func declarationOf(program *fix.YAMLFile, change *plan.Change) (key string, resource *yaml.Node) {
	resources := fix.Member(program.Root, "resources")
	if resources == nil || resources.Kind != yaml.MappingNode {
		return "", nil
	}
	for pair := range slices.Chunk(resources.Content, 2) {
		if cmp.Or(fix.TextOf(pair[1], "name"), pair[0].Value) != change.Name || !mayBeOfType(pair[1], change) {
			continue
		}
		if resource != nil {
			return "", nil
		}
		key, resource = pair[0].Value, pair[1]
	}
	return key, resource
}

// mayBeOfType goes by the last part of a type, since a program may shorten the rest.
func mayBeOfType(resource *yaml.Node, change *plan.Change) bool {
	written := fix.TextOf(resource, "type")
	parts := strings.Split(change.Address, "::")
	return len(parts) > 2 && strings.HasSuffix(parts[2], written[strings.LastIndex(written, ":")+1:])
}

// aliasList is a resource's aliases, each as YAML writes it again.
type aliasList []string

func aliasesOf(resource *yaml.Node) aliasList {
	var list aliasList
	if aliases := fix.Member(fix.Member(resource, "options"), "aliases"); aliases != nil {
		for _, alias := range aliases.Content {
			list = append(list, outline(alias))
		}
	}
	return list
}

func (l aliasList) has(alias string) bool {
	var document yaml.Node
	return yaml.Unmarshal([]byte(alias), &document) == nil && slices.Contains(l, outline(document.Content[0]))
}

// outline writes what a node says, without its style or its comments.
func outline(node *yaml.Node) string {
	var text strings.Builder
	text.WriteString(node.Value + "\x00(")
	for _, inner := range node.Content {
		text.WriteString(outline(inner))
	}
	return text.String() + ")"
}

// addFirst puts an entry before the first of a mapping or a list. It has one text for each style.
func addFirst(file *fix.YAMLFile, to *yaml.Node, inFlow, inBlock string) (_ patch.Splice, isPossible bool) {
	start := file.Offset(to)
	switch {
	case to.Anchor != "" || (to.Kind != yaml.MappingNode && to.Kind != yaml.SequenceNode): // others may share it
		return patch.Splice{}, false
	case to.Style&yaml.FlowStyle == 0:
		return file.Insert(start, inBlock+"\n"+strings.Repeat(" ", to.Column-1)), true
	case len(to.Content) > 0:
		return file.Insert(file.Offset(to.Content[0]), inFlow+", "), true
	}
	return file.Insert(min(start+1, len(file.Text)), inFlow), true
}

// addOptions writes them under the resource's type, which always fits on a line.
func addOptions(file *fix.YAMLFile, resource *yaml.Node, option string) (_ patch.Splice, isPossible bool) {
	written := fix.Member(resource, "type")
	if resource.Style&yaml.FlowStyle != 0 || resource.Anchor != "" || written == nil {
		return addFirst(file, resource, "options: {"+option+"}", "")
	}
	indent := "\n" + strings.Repeat(" ", resource.Column-1)
	return file.Insert(file.LineEnd(file.Offset(written)), indent+"options:"+indent+"  "+option), true
}

// addsOnly asks the parser whether a splice adds the alias, and leaves all else in the program as it was.
func addsOnly(splice patch.Splice, key, alias string) bool {
	edited := patch.Apply([]patch.Splice{splice})[0]
	before, _ := fix.ParseYAML(edited.File)
	after, isMapping := fix.ParseYAML(&patch.File{Text: edited.New})
	if !isMapping {
		return false
	}
	was := fix.Member(fix.Member(before.Root, "resources"), key)
	is := fix.Member(fix.Member(after.Root, "resources"), key)
	if is == nil || !aliasesOf(is).has(alias) || !slices.Equal(aliasesOf(is)[1:], aliasesOf(was)) {
		return false
	}
	// A merge key may bring in options, which those that are written out would hide.
	if fix.Member(was, "<<") != nil || fix.Member(fix.Member(was, "options"), "<<") != nil {
		return false
	}
	dropAliases(was)
	dropAliases(is)
	return outline(before.Root) == outline(after.Root)
}

func dropAliases(resource *yaml.Node) {
	drop := func(mapping *yaml.Node, key string) {
		if i := slices.Index(mapping.Content, fix.Member(mapping, key)); i > 0 {
			mapping.Content = slices.Delete(mapping.Content, i-1, i+1)
		}
	}
	if options := fix.Member(resource, "options"); options != nil {
		drop(options, "aliases")
		if len(options.Content) == 0 {
			drop(resource, "options")
		}
	}
}
