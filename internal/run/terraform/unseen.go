package terraform

import (
	"slices"

	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/process"
)

// runWriting runs a command that the user sees, and that may apply. The ledger hears of the writes that pass no proxy.
func (c *command) runWriting(s *session, command process.Command) (int, error) {
	if len(c.unproxied) > 0 {
		c.WithdrawUnseen(func(t plan.Type) bool {
			provides := func(address string) bool { return terraform.TypeOf(addr.Managed, address, t.Name) == t }
			return slices.ContainsFunc(c.unproxied, provides)
		})
	}
	status, err := c.Supervisor.Run(command)
	if c.mayRunRemotely() && !s.wasUsed() {
		c.WithdrawUnseen(func(plan.Type) bool { return true })
	}
	return status, err
}
