package renames

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// batch is one configuration before and after several refactorings, with the truth about them.
type batch struct {
	random *rand.Rand
	// before and after have the text of each file.
	before, after map[string]string
	// moved has the new address of each object that gets one, by its old address.
	moved map[string]string
	// edited has the new addresses of those that are also edited.
	edited map[string]bool
	// prefix starts every name of the current refactoring.
	prefix string
}

// refactorings are taken in turn. Each writes some blocks, before and after.
var refactorings = []func(*batch){
	(*batch).renameNamed, (*batch).renameNameless, (*batch).renameWithUsers,
	(*batch).moveIntoModule, (*batch).moveOutOfModule, (*batch).renameModule, (*batch).repeatModule,
	(*batch).countToForEach, (*batch).renameCounted, (*batch).shiftList, (*batch).renameTwinsWithUsers,
	(*batch).renameBesideLookAlikes, (*batch).replaceByLookAlike, (*batch).renameUndecidable,
}

func newBatch(random *rand.Rand, size int) *batch {
	b := &batch{
		random: random,
		before: map[string]string{}, after: map[string]string{},
		moved: map[string]string{}, edited: map[string]bool{},
	}
	first := random.IntN(len(refactorings))
	for i := range size {
		b.prefix = "r" + strconv.Itoa(i)
		refactorings[(first+i)%len(refactorings)](b)
	}
	return b
}

// expand puts the prefix in for each @, and the type for each ~.
func (b *batch) expand(text string) string {
	return strings.NewReplacer("@", b.prefix, "~", "terraform_data.").Replace(text)
}

func (b *batch) write(before, after string) {
	b.before["main.tf"] += b.expand(before)
	b.after["main.tf"] += b.expand(after)
}

// module writes a module's source on both sides.
func (b *batch) module(before, after string) {
	b.before[b.prefix+"/main.tf"] = b.expand(before)
	b.after[b.prefix+"/main.tf"] = b.expand(after)
}

func (b *batch) move(from, to string) { b.moved[b.expand(from)] = b.expand(to) }

// size returns an argument's new value, which one time in three is an edit to the object at an address.
func (b *batch) size(address string) string {
	if b.random.IntN(3) > 0 {
		return "1"
	}
	b.edited[b.expand(address)] = true
	return "2"
}

func resource(name string, arguments ...string) string {
	return fmt.Sprintf("resource \"terraform_data\" %q {\n%s\n}\n", name, strings.Join(arguments, "\n"))
}

func call(name string, arguments ...string) string {
	return fmt.Sprintf("module %q {\nsource = \"./@\"\n%s\n}\n", name, strings.Join(arguments, "\n"))
}

func named(name, size string) string {
	return fmt.Sprintf(`input = { name = "%s", region = "eu", size = %s }`, name, size)
}

func quoted(words []string) string { return `["` + strings.Join(words, `", "`) + `"]` }

// words returns three to five in a random order.
func (b *batch) words() []string {
	words := []string{"ana", "bo", "cy", "di", "ed", "flo", "gus"}
	b.random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	return words[:3+b.random.IntN(3)]
}

func (b *batch) renameNamed() {
	b.write(resource("@_old", named("@", "1")), resource("@_new", named("@", b.size("~@_new"))))
	b.move("~@_old", "~@_new")
}

func (b *batch) renameNameless() {
	b.write(resource("@_old", `input = "@-text"`), resource("@_new", `input = "@-text"`))
	b.move("~@_old", "~@_new")
}

// renameWithUsers renames a chain whose later links show nothing but unknowns, and a user stays.
func (b *batch) renameWithUsers() {
	chain := func(s string) string {
		return resource("@_a"+s, named("@", "1")) +
			resource("@_b"+s, "input = ~@_a"+s+".id") +
			resource("@_c"+s, `input = "under/${~@_b`+s+`.id}"`) +
			resource("@_stays", "input = ~@_c"+s+".id")
	}
	b.write(chain("1"), chain("2"))
	for _, link := range []string{"a", "b", "c"} {
		b.move("~@_"+link+"1", "~@_"+link+"2")
	}
}

// group is a named object, two blank ones, a user of one of those, and a nameless one with a size.
func group(size string) string {
	return resource("@_main", named("@", "1")) + resource("@_key") + resource("@_salt") +
		resource("@_user", "triggers_replace = [~@_key.id, ~@_main.id]") +
		resource("@_disk", `input = { label = "@", size = `+size+` }`)
}

func (b *batch) moveGroup(from, to string) {
	for _, name := range []string{"main", "key", "salt", "user", "disk"} {
		b.move(from+"~@_"+name, to+"~@_"+name)
	}
}

func (b *batch) moveIntoModule() {
	b.module("", group(b.size("module.@.~@_disk")))
	b.write(group("1"), call("@"))
	b.moveGroup("", "module.@.")
}

func (b *batch) moveOutOfModule() {
	b.module(group("1"), "")
	b.write(call("@"), group(b.size("~@_disk")))
	b.moveGroup("module.@.", "")
}

func (b *batch) renameModule() {
	b.module(group("1"), group(b.size("module.@_new.~@_disk")))
	b.write(call("@_old"), call("@_new"))
	b.moveGroup("module.@_old.", "module.@_new.")
}

func (b *batch) repeatModule() {
	b.module(group("1"), group("1"))
	b.write(call("@"), call("@", `for_each = toset(["eu"])`))
	b.moveGroup("module.@.", `module.@["eu"].`)
}

func (b *batch) countToForEach() {
	words := b.words()
	count := "count = " + strconv.Itoa(len(words))
	b.write(
		resource("@", count, named("@-${"+quoted(words)+"[count.index]}", "1"))+
			resource("@_link", count, "input = ~@[count.index].id"),
		resource("@", "for_each = toset("+quoted(words)+")", named("@-${each.key}", "1")))
	if b.random.IntN(2) == 0 {
		b.write("", resource("@_link", "for_each = ~@", "input = each.value.id"))
	} else {
		b.write("", resource("@_link", "for_each = toset("+quoted(words)+")", "input = ~@[each.key].id"))
	}
	for i, word := range words {
		b.move(fmt.Sprintf("~@[%d]", i), fmt.Sprintf("~@[%q]", word))
		b.move(fmt.Sprintf("~@_link[%d]", i), fmt.Sprintf("~@_link[%q]", word))
	}
}

func (b *batch) renameCounted() {
	b.write(resource("@_old", "count = 3", `input = "@"`), resource("@_new", "count = 3", `input = "@"`))
	for _, key := range []string{"[0]", "[1]", "[2]"} {
		b.move("~@_old"+key, "~@_new"+key)
	}
}

// shiftList takes an element out, puts one in, or swaps two, in a list that is updated or replaced.
func (b *batch) shiftList() {
	before := b.words()
	after := slices.Clone(before)
	at := b.random.IntN(len(before) - 1)
	switch b.random.IntN(3) {
	case 0:
		after = slices.Delete(after, at, at+1)
	case 1:
		after = slices.Insert(after, at, "zed")
	default:
		after[at], after[at+1] = after[at+1], after[at]
	}
	argument := []string{named("@-${%s}", "1"), `triggers_replace = "@-${%s}"`}[b.random.IntN(2)]
	list := func(words []string) string {
		element := quoted(words) + "[count.index]"
		return resource("@", "count = "+strconv.Itoa(len(words)), fmt.Sprintf(argument, element))
	}
	b.write(list(before), list(after))
	for i, word := range before {
		if j := slices.Index(after, word); j >= 0 && j != i {
			b.move(fmt.Sprintf("~@[%d]", i), fmt.Sprintf("~@[%d]", j))
		}
	}
}

// renameTwinsWithUsers renames two equal objects so that their names change order. Only their users tell which is which.
func (b *batch) renameTwinsWithUsers() {
	twins := func(first, second string) string {
		return resource(first, `input = "@"`) + resource(second, `input = "@"`) +
			resource("@_one", "input = ~"+first+".id") + resource("@_two", "input = ~"+second+".id")
	}
	b.write(twins("@_a", "@_b"), twins("@_d", "@_c"))
	b.move("~@_a", "~@_d")
	b.move("~@_b", "~@_c")
}

// renameBesideLookAlikes also removes one object and adds another, which differ from the renamed one only in name.
func (b *batch) renameBesideLookAlikes() {
	b.write(
		resource("@_old", named("@", "1"))+resource("@_gone", named("@-gone", "1")),
		resource("@_new", named("@", b.size("~@_new")))+resource("@_added", named("@-added", "1")))
	b.move("~@_old", "~@_new")
}

// replaceByLookAlike renames nothing. It makes the same name in another region, or the same link to another owner.
func (b *batch) replaceByLookAlike() {
	if b.random.IntN(2) == 0 {
		b.write(resource("@_old", named("@", "1")), resource("@_new", strings.Replace(named("@", "1"), "eu", "us", 1)))
		return
	}
	owned := func(name string) string {
		return resource(name, named(name, "1")) + resource(name+"_link", `input = { kind = "@", to = ~`+name+".id }")
	}
	b.write(owned("@_old"), owned("@_new"))
}

// renameUndecidable makes true renames that a plan cannot show: of a nameless object with an edit, or of unused twins.
func (b *batch) renameUndecidable() {
	if b.random.IntN(2) == 0 {
		b.write(resource("@_old", `input = "@-small"`), resource("@_new", `input = "@-large"`))
		b.move("~@_old", "~@_new")
		return
	}
	b.write(resource("@_a", `input = "@"`)+resource("@_b", `input = "@"`),
		resource("@_c", `input = "@"`)+resource("@_d", `input = "@"`))
	b.move("~@_a", "~@_d")
	b.move("~@_b", "~@_c")
}
