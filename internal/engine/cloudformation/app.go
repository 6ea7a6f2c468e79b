package cloudformation

import (
	"cmp"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// app is the root stacks of one input, once each has been compared by itself.
type app []*stack

// placement says where a stack stands in its cloud assembly.
type placement struct {
	// id is its artifact's key, and selector what `cdk deploy` calls it.
	id, selector string
	// after has the ids of the artifacts that are deployed before it.
	after []string
}

// side is one of the two templates of a stack.
type side int

const (
	oldSide side = iota
	wantedSide
)

// findObstacles looks for what will make a deployment fail.
func (a app) findObstacles() error {
	a.followExports()
	a.findTakenNames()
	for _, s := range a {
		if s.work.exceeded != nil {
			return s.work.exceeded
		}
	}
	return nil
}

// root returns the stack that is deployed as a whole.
func (s *stack) root() *stack {
	if s.parent != nil {
		return s.parent.root()
	}
	return s
}

// eitherTemplate prefers the wanted one. It is empty for a stack of which there is only a change set.
func (s *stack) eitherTemplate() *Template { return cmp.Or(s.wanted, s.old, &Template{}) }

// hasLeftTheApp tells a stack that stays as it is, since no deployment touches it.
func (s *stack) hasLeftTheApp() bool {
	root := s.root()
	return root.isAddedOrRemoved && root.wanted == nil
}

// items yields the resources and outputs of all the stacks and of those nested in them.
func (a app) items() iter.Seq2[*stack, *item] {
	return func(yield func(*stack, *item) bool) {
		for queue := slices.Clone(a); len(queue) > 0; queue = queue[1:] {
			s := queue[0]
			for _, it := range s.resourcesAndOutputs(slices.Sorted(maps.Keys(s.items))) {
				if !yield(s, it) {
					return
				}
				if child := s.children[it.id]; child != nil {
					queue = append(queue, child)
				}
			}
		}
	}
}

// deploysBefore reports whether the CDK is bound to deploy one stack before another.
func (a app) deploysBefore(first, second *stack) bool {
	after := map[string][]string{}
	for _, s := range a {
		if s.wanted != nil {
			after[s.wanted.placement.id] = s.wanted.placement.after
		}
	}
	earlier := map[string]bool{}
	for queue := slices.Clone(second.eitherTemplate().placement.after); len(queue) > 0; queue = queue[1:] {
		if !earlier[queue[0]] {
			earlier[queue[0]] = true
			queue = append(queue, after[queue[0]]...)
		}
	}
	return earlier[first.eitherTemplate().placement.id]
}

// environment is the account and region of a stack, in which exports and names must be unique.
func (s *stack) environment() string { return s.root().eitherTemplate().destination.environment }

// onSide returns an item as one template writes it, with a resolver for that template. It
// knows the pseudo parameters that tell stacks apart, so that results compare across stacks.
func (s *stack) onSide(which side, it *item) (value.Value, resolver) {
	if which == oldSide {
		return it.old, s.resolver(s.old, s.knownIn(s.old))
	}
	return it.wanted, s.resolver(s.wanted, s.knownIn(s.wanted))
}

// knownIn looks up the stack's name and place, and the parameters whose values came with a template.
func (s *stack) knownIn(t *Template) parameterLookup {
	account, region, _ := strings.Cut(strings.TrimPrefix(s.environment(), "aws://"), "/")
	pseudo := map[string]string{"AWS::AccountId": account, "AWS::Region": region}
	if s.parent == nil {
		pseudo["AWS::StackName"] = cmp.Or(s.eitherTemplate().destination.name, s.name)
	}
	return func(name string) value.Value {
		if text := pseudo[name]; text != "" && !strings.HasPrefix(text, "unknown-") {
			return value.NewString(text)
		}
		return t.settledValue(name)
	}
}

// isSameEverywhere reports whether a resolved value means the same in every stack of an account and region.
func isSameEverywhere(v value.Value) bool {
	isOwn := func(used reference) bool {
		return !isPseudoParameter(used.target) || strings.HasPrefix(used.target, "AWS::Stack")
	}
	return v.IsVisible() && !v.IsUnset() && !HasDynamicReference(v) && !slices.ContainsFunc(referencesIn(v), isOwn)
}

// spelled shows a resolved name in a sentence.
func spelled(name value.Value) string {
	if name.IsScalar() {
		return asWritten(name)
	}
	return cmp.Or(name.Get("Fn::Sub").Text(), string(name.AppendJSON(nil)))
}

// deployAlone words the step that deploys one stack, and none that it depends on.
func (s *stack) deployAlone() string {
	selector := s.root().eitherTemplate().placement.selector
	if selector == "" {
		return "deploy"
	}
	return "run `cdk deploy --exclusively " + shellWord(selector) + "`"
}

// deleteStack words the step that removes a stack which the CDK no longer knows.
func (s *stack) deleteStack() string {
	name := s.root().eitherTemplate().destination.name
	return "run `aws cloudformation delete-stack --stack-name " + shellWord(name) + "`"
}

var plainWord = regexp.MustCompile(`^\w[\w./:-]*$`)

// shellWord quotes a text for a shell, if it needs that.
func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// inOrder numbers the steps that get round an obstacle, as the end of a sentence.
func inOrder(steps ...string) string {
	text := "take these steps:"
	for i, step := range steps {
		text += " (" + strconv.Itoa(i+1) + ") " + step + ";"
	}
	return strings.TrimSuffix(text, ";") + "."
}
