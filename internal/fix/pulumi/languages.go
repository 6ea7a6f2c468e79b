package pulumi

import (
	"fmt"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// language is how a runtime spells the option. Each format takes a quoted text, or the parts within it.
type language struct {
	byURN, byParts            string
	name, noParent, separator string
}

var languages = map[string]language{
	"nodejs": {
		"aliases: [%s]", "aliases: [{ %s }]",
		"name: %s", "parent: pulumi.rootStackResource", ", ",
	},
	"python": {
		"opts=pulumi.ResourceOptions(aliases=[%s])", "opts=pulumi.ResourceOptions(aliases=[pulumi.Alias(%s)])",
		"name=%s", "parent=pulumi.ROOT_STACK_RESOURCE", ", ",
	},
	"go": {
		"pulumi.Aliases([]pulumi.Alias{{URN: pulumi.URN(%s)}})", "pulumi.Aliases([]pulumi.Alias{{%s}})",
		"Name: pulumi.String(%s)", "NoParent: pulumi.Bool(true)", ", ",
	},
	"dotnet": {
		"Aliases = { new Alias { Urn = %s } }", "Aliases = { new Alias { %s } }",
		"Name = %s", "NoParent = true", ", ",
	},
	"java": {
		".aliases(Alias.withUrn(%s))", ".aliases(Alias.builder()%s.build())",
		".name(%s)", ".noParent()", "",
	},
	"yaml": {
		"aliases: [%s]", "aliases: [{%s}]",
		"name: %s", "noParent: true", ", ",
	},
}

// optionIn writes an alias as a program of a runtime has it, or else as one in TypeScript.
func optionIn(runtime string, move plan.AddressMove) string {
	spelling, isKnown := languages[runtime]
	if !isKnown {
		spelling = languages["nodejs"]
	}
	if !isPlain(move.Alias) {
		return fmt.Sprintf(spelling.byURN, quotedIn(runtime, move.From))
	}
	var parts []string
	if move.Alias.Name != "" {
		parts = append(parts, fmt.Sprintf(spelling.name, quotedIn(runtime, move.Alias.Name)))
	}
	if move.Alias.NoParent {
		parts = append(parts, spelling.noParent)
	}
	return fmt.Sprintf(spelling.byParts, strings.Join(parts, spelling.separator))
}

// quotedIn uses JSON's escapes, which all these languages share. Pulumi YAML reads $$ as $, and ${ as an expression.
func quotedIn(runtime, text string) string {
	if runtime == "yaml" {
		text = strings.NewReplacer("$$", "$$$$", "${", "$${").Replace(text)
	}
	return string(value.NewString(text).AppendJSON(nil))
}
