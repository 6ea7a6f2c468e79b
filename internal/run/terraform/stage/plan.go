package stage

import (
	"encoding/json"
	"slices"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// Plan is the changes of a whole plan, and what depends on what.
type Plan struct {
	// steps are in the order of their addresses.
	steps    []*step
	byChange map[*plan.Change]*step
	byObject map[object]*step
	byBlock  map[block][]*step
	// uses has the blocks that a block depends on, and users the reverse.
	uses, users map[block][]block
	// isRecorded has the blocks that are in the state, and isAsked those that the engine has planned alone.
	isRecorded, isAsked map[block]bool
	// runsCommandsOnDestroy is set if a provisioner may run when an object is destroyed.
	runsCommandsOnDestroy bool
}

// block is an address without its instance keys. The engine records and targets dependencies by block.
type block string

func blockOf(address string) block { return block(addr.WithoutKeys(address)) }

// object identifies a change.
type object struct{ address, deposed string }

func objectOf(change *plan.Change) object { return object{change.Address, change.Deposed} }

// Input is what a Plan is made from.
type Input struct {
	// Result is the plan's judgement, and Report the same as it may be shown.
	Result *judge.Result
	Report *report.Report
	// JSON is what `show -json` printed. It has the dependencies, of which the judge keeps none.
	JSON []byte
	// RunsCommandsOnDestroy is set if the configuration may have a provisioner with `when = destroy`.
	RunsCommandsOnDestroy bool
	// KnowsRequests is set if the -replace options behind the plan are known. A plan itself
	// does not show that a replacement was asked for, if replace_triggered_by fired too.
	KnowsRequests bool
}

// planJSON is the part of a plan's JSON that says what the engine does in which order.
type planJSON struct {
	PriorState struct {
		Values struct {
			RootModule moduleJSON `json:"root_module"`
		}
	} `json:"prior_state"`
	ResourceChanges []struct {
		Address, Deposed string
		Reason           string `json:"action_reason"`
		Change           struct{ Actions []string }
	} `json:"resource_changes"`
}

type moduleJSON struct {
	Resources []struct {
		Address string
		// A refresh adds the configuration's dependencies to the stored ones. Both are transitive.
		DependsOn []string `json:"depends_on"`
	}
	ChildModules []moduleJSON `json:"child_modules"`
}

// NewPlan reads a whole plan.
func NewPlan(in Input) (*Plan, error) {
	var shown planJSON
	if err := json.Unmarshal(in.JSON, &shown); err != nil {
		return nil, err
	}

	p := &Plan{
		byChange:              map[*plan.Change]*step{},
		byObject:              map[object]*step{},
		byBlock:               map[block][]*step{},
		uses:                  map[block][]block{},
		users:                 map[block][]block{},
		isRecorded:            map[block]bool{},
		isAsked:               map[block]bool{},
		runsCommandsOnDestroy: in.RunsCommandsOnDestroy,
	}
	for judged, asShown := range changesOf(in.Result, in.Report) {
		p.addStep(&step{Judgement: judged, shown: asShown, block: blockOf(judged.Change.Address)})
	}
	for _, entry := range shown.ResourceChanges {
		if s := p.byObject[object{entry.Address, entry.Deposed}]; s != nil {
			s.actions = entry.Change.Actions
			s.reason = entry.Reason
		}
	}
	p.addModule(shown.PriorState.Values.RootModule)
	p.classifyAll(in.KnowsRequests)
	return p, nil
}

// Requested returns the replacements that a later plan must be asked for by name, since their cause may not be in it.
func (p *Plan) Requested() []string {
	var addresses []string
	for _, s := range p.steps {
		if s.reason == "replace_by_request" || (s.isTriggered() && !s.isAvoidable) {
			addresses = append(addresses, s.Change.Address)
		}
	}
	return addresses
}

func (p *Plan) addStep(s *step) {
	p.steps = append(p.steps, s)
	p.byChange[s.Change] = s
	p.byObject[objectOf(s.Change)] = s
	p.byBlock[s.block] = append(p.byBlock[s.block], s)
}

func (p *Plan) addModule(module moduleJSON) {
	var previous []string
	var previousBlock block
	for _, resource := range module.Resources {
		user := blockOf(resource.Address)
		p.isRecorded[user] = true
		// The instances of a block mostly have one list.
		if user == previousBlock && slices.Equal(resource.DependsOn, previous) {
			continue
		}
		for _, address := range resource.DependsOn {
			p.addUse(user, blockOf(address))
		}
		previous = resource.DependsOn
		previousBlock = user
	}
	for _, child := range module.ChildModules {
		p.addModule(child)
	}
}

func (p *Plan) addUse(user, used block) {
	if user != used {
		p.uses[user] = append(p.uses[user], used)
		p.users[used] = append(p.users[used], user)
	}
}
