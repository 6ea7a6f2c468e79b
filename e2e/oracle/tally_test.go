//go:build unix

package oracle

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"text/tabwriter"
)

// counts are numbers of resources.
type counts struct {
	// edits leaves out those that the bare engine refused, which are counted apart.
	edits, refused, dependants int
	// These are among both the edits and the dependants. changed is by the service's own account.
	changed, cleared, needless, cured, spared, wrong int
}

// Rows of the tally, beside those of each service and engine.
const (
	inAll          = "all"
	onRealServices = "real services"
)

// tally is the counts of a run, by row. It is safe for concurrent use.
type tally struct {
	mu   sync.Mutex
	rows map[string]counts
}

func (t *tally) add(engine string, k *kind, more counts) {
	rows := []string{inAll, fmt.Sprintf("%s on %s", k.service, engine), string(k.service), "on " + engine}
	if k.service != moto {
		rows = append(rows, onRealServices)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, row := range rows {
		t.rows[row] = t.rows[row].plus(more)
	}
}

func (c counts) plus(more counts) counts {
	return counts{
		edits: c.edits + more.edits, refused: c.refused + more.refused, dependants: c.dependants + more.dependants,
		changed: c.changed + more.changed, cleared: c.cleared + more.cleared, needless: c.needless + more.needless,
		cured: c.cured + more.cured, spared: c.spared + more.spared, wrong: c.wrong + more.wrong,
	}
}

// count returns what one resource adds to the tally.
func (o outcome) count(r resource, isWrong bool) counts {
	address := r.address()
	refused := len(o.bareErrors.of(r.specimen)) > 0
	return counts{
		edits:      oneIf(!r.isDependant() && !refused),
		refused:    oneIf(!r.isDependant() && refused),
		dependants: oneIf(r.isDependant()),
		changed:    oneIf(len(differing(o.before[address].content, o.after[address].content)) > 0),
		cleared:    oneIf(o.sourced[address].isCleared()),
		needless:   oneIf(o.sourced[address].isNeedless()),
		cured:      oneIf(o.cures[address] != ""),
		spared:     oneIf(o.stages != nil && o.stages.spared[address]),
		wrong:      oneIf(isWrong),
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (t *tally) String() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "\tedits\trefused\tdependants\tchanged\tcleared\tneedless\tcured\tspared\twrong")
	for _, row := range slices.Sorted(maps.Keys(t.rows)) {
		c := t.rows[row]
		_, _ = fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\n",
			row, c.edits, c.refused, c.dependants, c.changed, c.cleared, c.needless, c.cured, c.spared, c.wrong)
	}
	_ = table.Flush() // it writes to memory
	return text.String()
}
