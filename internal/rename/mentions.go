package rename

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

const (
	// mostHolders is the most objects that a text may belong to and still say which is meant.
	mostHolders = 32
	// shortestEmbedded is the shortest value that is looked for inside longer text.
	shortestEmbedded = 4
	// anyOutput stands for an attribute that the plan does not name.
	anyOutput = ""
)

// mentions finds the objects that an old value came from. A state keeps no references, so it goes by
// their ids and other outputs, whole or inside longer text, such as an ARN in a policy.
type mentions struct {
	// holders has the changes whose old object has each text.
	holders map[string][]*plan.Change
	// byWord has each text that may be embedded, under the rarest of its words.
	byWord map[string][]string

	// of has what each attribute of a candidate mentions, and by is the reverse.
	of map[attribute][]*plan.Change
	by map[attribute][]*object
	// isMentioned has the changes that some other candidate mentions.
	isMentioned map[*plan.Change]bool
}

// attribute is a top-level attribute of a change. As a key of mentions.by, it is one that mentions the change.
type attribute struct {
	change *plan.Change
	name   string
}

func newMentions(stack *judge.Stack, olds []*object) *mentions {
	m := &mentions{
		holders:     map[string][]*plan.Change{},
		byWord:      map[string][]string{},
		of:          map[attribute][]*plan.Change{},
		by:          map[attribute][]*object{},
		isMentioned: map[*plan.Change]bool{},
	}
	m.indexWords(m.indexHolders(stack))
	if len(m.holders) == 0 {
		return m
	}
	for _, old := range olds {
		for name, v := range old.Inputs.Fields() {
			m.record(old, name, m.in(v))
		}
	}
	return m
}

func (m *mentions) record(old *object, name string, mentioned []*plan.Change) {
	for _, holder := range mentioned {
		if holder == old.change {
			continue
		}
		m.of[attribute{old.change, name}] = append(m.of[attribute{old.change, name}], holder)
		m.by[attribute{holder, name}] = append(m.by[attribute{holder, name}], old)
		m.isMentioned[holder] = true
	}
}

// indexHolders files each old object under the outputs that new values wait for.
// It returns the texts that may be embedded.
func (m *mentions) indexHolders(stack *judge.Stack) (embeddable []string) {
	hold := func(text string, change *plan.Change, mayBeEmbedded bool) {
		known := m.holders[text]
		if known == nil && mayBeEmbedded {
			embeddable = append(embeddable, text)
		}
		if len(known) <= mostHolders && !slices.Contains(known, change) {
			m.holders[text] = append(known, change)
		}
	}

	awaited := awaitedOutputs(stack)
	others := map[string][]*plan.Change{}
	for _, judged := range stack.Changes {
		change := judged.Change
		if change.Movable != nil && change.Movable.Old != nil && change.Movable.Handle != "" {
			hold(change.Movable.Handle, change, true)
		}
		outputs := awaited[change.Type.Name]
		for name, v := range change.Before.Fields() {
			switch {
			case outputs[name] || (outputs[anyOutput] && (name == "id" || name == "arn")):
				for _, text := range textsIn(v) {
					hold(text, change, len(text) >= shortestEmbedded)
				}
			case outputs[anyOutput] && v.Kind() == value.String && !slices.Contains(scopes, name):
				others[v.Text()] = append(others[v.Text()], change)
			}
		}
	}

	// Of outputs that only may be meant, one that several objects share says nothing.
	for text, changes := range others {
		isUnique := changes[0] == changes[len(changes)-1]
		if isUnique && text != "" && m.holders[text] == nil {
			hold(text, changes[0], len(text) >= shortestEmbedded)
		}
	}
	return embeddable
}

// awaitedOutputs returns, by type, the attributes that some change waits for.
func awaitedOutputs(stack *judge.Stack) map[string]map[string]bool {
	awaited := map[string]map[string]bool{}
	seen := map[*plan.Upstream]bool{}
	for _, judged := range stack.Changes {
		for _, use := range usesOf(judged.Change) {
			if seen[use.upstream] || use.upstream == nil {
				continue
			}
			seen[use.upstream] = true
			for _, change := range use.upstream.Changes {
				if awaited[change.Type.Name] == nil {
					awaited[change.Type.Name] = map[string]bool{}
				}
				awaited[change.Type.Name][use.upstream.Output.Attribute()] = true
			}
		}
	}
	return awaited
}

func (m *mentions) indexWords(texts []string) {
	counts := map[string]int{}
	for _, text := range texts {
		for word := range strings.FieldsFuncSeq(text, isSeparator) {
			counts[word]++
		}
	}
	for _, text := range texts {
		if words := strings.FieldsFunc(text, isSeparator); len(words) > 0 {
			rarest := slices.MinFunc(words, func(a, b string) int { return counts[a] - counts[b] })
			m.byWord[rarest] = append(m.byWord[rarest], text)
		}
	}
}

// in returns the changes whose old objects a value mentions, each once.
func (m *mentions) in(v value.Value) []*plan.Change {
	var found []*plan.Change
	seen := map[*plan.Change]bool{}
	for _, text := range textsIn(v) {
		for _, held := range m.heldTextsIn(text) {
			holders := m.holders[held]
			for _, holder := range holders {
				if !seen[holder] && len(holders) <= mostHolders {
					seen[holder] = true
					found = append(found, holder)
				}
			}
		}
	}
	return found
}

// heldTextsIn returns the outputs that a text is or holds.
func (m *mentions) heldTextsIn(text string) []string {
	var held []string
	if m.holders[text] != nil {
		held = append(held, text)
	}
	words := strings.FieldsFunc(text, isSeparator)
	slices.Sort(words)
	for _, word := range slices.Compact(words) {
		if len(m.byWord[word]) > mostHolders {
			continue
		}
		for _, part := range m.byWord[word] {
			if part != text && holdsWord(text, part) {
				held = append(held, part)
			}
		}
	}
	return held
}

// textsIn returns the strings and numbers in a value.
func textsIn(v value.Value) []string {
	var texts []string
	v.Walk(func(_ value.Path, item value.Value) bool {
		if item.IsScalar() && item.Kind() != value.Bool && !item.IsEmpty() {
			texts = append(texts, item.Text())
		}
		return true
	})
	return texts
}

// holdsWord reports whether a part is in a text, and is not just a piece of a longer word there.
func holdsWord(text, part string) bool {
	for start := 0; start < len(text); start++ {
		found := strings.Index(text[start:], part)
		if found < 0 {
			return false
		}
		start += found
		before, _ := utf8.DecodeLastRuneInString(text[:start])
		after, _ := utf8.DecodeRuneInString(text[start+len(part):])
		if !isWordRune(before) && !isWordRune(after) {
			return true
		}
	}
	return false
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func isSeparator(r rune) bool { return !isWordRune(r) }
