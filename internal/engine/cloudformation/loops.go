package cloudformation

import (
	"regexp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// loopPrefix begins the key of a loop, whose value is an identifier, a collection and a fragment.
const loopPrefix = "Fn::ForEach::"

// loopSections are those in which the transform expands loops, in the order in which it is done here.
var loopSections = []string{"Conditions", "Resources", "Outputs"}

// declares reports whether the template names a transform.
func (t *Template) declares(transform string) bool {
	return slices.Contains(t.section("Transform").Strings(), transform)
}

// expandLoops puts in place of each template one whose loops are written out. A loop that
// cannot be expanded on one side stays on both, and is then compared as it is written.
func (s *stack) expandLoops() {
	for _, section := range loopSections {
		old := s.unroller(s.old).members(section)
		wanted := s.unroller(s.wanted).members(section)
		if len(old)+len(wanted) == 0 {
			continue
		}
		for key := range value.UnionKeys(s.old.section(section), s.wanted.section(section)) {
			if isRefused(old, key) || isRefused(wanted, key) {
				delete(old, key)
				delete(wanted, key)
			}
		}

		oldSection, isOldValid := withMembers(s.old.section(section), old)
		wantedSection, isWantedValid := withMembers(s.wanted.section(section), wanted)
		if isOldValid && isWantedValid {
			s.old = s.old.withSection(section, oldSection)
			s.wanted = s.wanted.withSection(section, wantedSection)
			s.work.earn(s.old)
			s.work.earn(s.wanted)
		}
	}
}

// expansions has what each member of a section that holds a loop comes to: an object
// of members, or absent if that is not known.
type expansions map[string]value.Value

func isRefused(found expansions, key string) bool {
	members, hasLoop := found[key]
	return hasLoop && members.IsUnset()
}

// withMembers puts the expansions in place. It fails if two members get one name, as the transform does.
func withMembers(section value.Value, found expansions) (_ value.Value, isValid bool) {
	if len(found) == 0 {
		return section, true
	}
	var fields []value.Field
	for key, member := range section.Fields() {
		members, isExpanded := found[key]
		if !isExpanded {
			members = object(key, member)
		}
		fields = appendFields(fields, members)
	}
	expanded := value.NewObject(fields...)
	return expanded, expanded.Len() == len(fields)
}

func appendFields(fields []value.Field, v value.Value) []value.Field {
	for key, field := range v.Fields() {
		fields = append(fields, value.Field{Key: key, Value: field})
	}
	return fields
}

// withSection returns a copy with another section. It is nil for a nil template.
func (t *Template) withSection(name string, section value.Value) *Template {
	if t == nil {
		return nil
	}
	changed := *t
	changed.body = t.body.With(name, section)
	return &changed
}

// unroller expands the loops of one template, in the uses that AWS documents.
type unroller struct {
	resolver
	// size is that of all that has been made.
	size int64
	// isRefused is set once a loop's input is not known, or its use not documented.
	isRefused bool
}

func (s *stack) unroller(t *Template) *unroller {
	return &unroller{resolver: s.resolver(t, s.knownIn(t))}
}

// members expands each member of a section by itself.
func (u *unroller) members(section string) expansions {
	found := expansions{}
	if !u.template.declares(languageExtensions) {
		return found
	}
	for key, member := range u.template.section(section).Fields() {
		written := object(key, member)
		if !holdsLoop(written) {
			continue
		}
		u.isRefused = false
		members := u.expand(written)
		lacksType := func(resource value.Value) bool { return resource.Get("Type").Kind() != value.String }
		if u.isRefused || (section == "Resources" && slices.ContainsFunc(members.Items(), lacksType)) {
			members = value.Value{}
		}
		found[key] = members
	}
	return found
}

func isLoop(key string) bool { return strings.HasPrefix(key, loopPrefix) }

func holdsLoop(v value.Value) bool {
	return slices.ContainsFunc(v.Keys(), isLoop) || slices.ContainsFunc(v.Items(), holdsLoop)
}

// expand writes out the loops at any depth of a value.
func (u *unroller) expand(v value.Value) value.Value {
	if !slices.ContainsFunc(v.Keys(), isLoop) {
		return v.Map(func(_ value.Step, item value.Value) value.Value { return u.expand(item) })
	}
	var fields []value.Field
	for key, field := range v.Fields() {
		if isLoop(key) {
			fields = u.appendRounds(fields, field)
		} else {
			fields = append(fields, value.Field{Key: key, Value: u.expand(field)})
		}
	}
	return u.objectOf(fields)
}

// objectOf refuses two fields of one name.
func (u *unroller) objectOf(fields []value.Field) value.Value {
	made := value.NewObject(fields...)
	u.isRefused = u.isRefused || made.Len() != len(fields)
	return made
}

var loopIdentifier = regexp.MustCompile(`^[A-Za-z0-9]+$`)

// appendRounds adds a loop's fragment once for each member of its collection.
func (u *unroller) appendRounds(fields []value.Field, loop value.Value) []value.Field {
	identifier := loop.Index(0).Text()
	collection := u.resolve(loop.Index(1))
	fragment := loop.Index(2)
	isWellFormed := loop.Len() == 3 && collection.Kind() == value.List && fragment.Kind() == value.Object
	isFree := loopIdentifier.MatchString(identifier) && !u.template.kindOf(identifier).isDeclared
	u.isRefused = u.isRefused || !isWellFormed || !isFree

	for _, member := range collection.Items() {
		// A short member may stand many times in a fragment, so its growth is paid for first.
		u.size += fragment.Size() + int64(len(member.Text()))*countTexts(fragment, "{"+identifier+"}")
		isPlain := isLiteral(member) && !strings.ContainsAny(member.Text(), "{}?")
		if u.isRefused || !isPlain || !u.work.require(u.size <= largestExpansion, errLoopsExpand) {
			u.isRefused = true
			return fields
		}
		fields = appendFields(fields, u.expand(newRound(u, identifier, member.Text()).fill(fragment)))
	}
	return fields
}

// countTexts counts a part in all the keys and strings of a value.
func countTexts(v value.Value, part string) int64 {
	count := int64(strings.Count(v.Text(), part))
	for _, key := range v.Keys() {
		count += int64(strings.Count(key, part))
	}
	for _, item := range v.Items() {
		count += countTexts(item, part)
	}
	return count
}
