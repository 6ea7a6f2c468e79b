package rules

import "github.com/trueplan/trueplan/internal/verdict"

// managementRelations say who or what, besides the configuration, decides a value.
var managementRelations = []*Relation{
	{
		Name: "contested",
		Summary: "Another resource manages this too: one of a type in `by` (or the same type) that matches " +
			"`where`, and whose `link` is this one's `target`.",
		Arguments: []string{"link!", "target!", "by", "where"},
		Traits:    Traits{Role: Conflict, Effect: Guards, TextSafe: true},
		cause:     verdict.Conflict,
		build:     contested,
	},
	{
		Name: "mirrors",
		Summary: "This is read back from the resources of a type in `by` that match `where`, and whose `link` is " +
			"this one's `target`: `as` their count, their elements, or the one setting. " +
			"What they account for is no drift.",
		Arguments: []string{"link!", "target!", "by!", "as!", "where"},
		Traits:    Traits{Role: Mirrors, Effect: Clears, TextSafe: true},
		build:     mirrors,
	},
	{
		Name:      "merged-into",
		Summary:   "A map's entries take effect only through the sibling map `target`.",
		Arguments: []string{"target!"},
		// The judge itself checks that a plan's text shows the sibling.
		Traits: Traits{Role: MergedInto, Effect: Clears, TextSafe: true},
		cause:  verdict.Bookkeeping,
	},
	{
		Name:    "status",
		Summary: "The service only reports this value: no configuration sets it, and no update writes an old one back.",
		Traits:  Traits{Role: Status, Effect: Clears, TextSafe: true},
	},
	{
		Name: "derived",
		Summary: "This value is made `from` these arguments and from the provider's settings. " +
			"If it turns unknown, it may hide an edit to those.",
		Arguments: []string{"from!"},
		Traits:    Traits{Role: Derived, Effect: Guards, TextSafe: true},
	},
	{
		Name: "read-again",
		Summary: "This names a file or an artifact whose content a replacement sends again, " +
			"as does an update if `on` is `update`.",
		Arguments: []string{"on"},
		Traits:    Traits{Role: ReadAgain, Effect: Guards, TextSafe: true},
	},
}

func contested(a *arguments) Operation {
	others := readOtherManagers(a)
	return &others
}

func readOtherManagers(a *arguments) otherManagers {
	return otherManagers{link: a.text("link"), where: a.conditions("where"), types: a.globs("by")}
}
