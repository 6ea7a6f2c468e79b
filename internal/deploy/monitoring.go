package deploy

import (
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
)

// monitoring is who hears of a stack's events, and what rolls it back.
type monitoring struct {
	topics, alarms []string
	minutes        int32
	// clearsTopics tells a change set that removes every topic from one that names none.
	clearsTopics bool
}

// monitoringOf sorts the topics and the alarms, whose order means nothing.
func monitoringOf(topics []string, rollback *types.RollbackConfiguration) monitoring {
	m := monitoring{topics: slices.Sorted(slices.Values(topics))}
	if rollback != nil {
		for _, trigger := range rollback.RollbackTriggers {
			m.alarms = append(m.alarms, aws.ToString(trigger.Arn))
		}
		slices.Sort(m.alarms)
		m.minutes = aws.ToInt32(rollback.MonitoringTimeInMinutes)
	}
	return m
}

// lacks returns the addresses of what a change set asks for and the stack does
// not have. One that names no topic or no alarm may just be silent about them.
func (m monitoring) lacks(asked monitoring) (addresses []string) {
	namesTopics := len(asked.topics) > 0 || asked.clearsTopics
	if namesTopics && !slices.Equal(m.topics, asked.topics) {
		addresses = append(addresses, cloudformation.SettingsPrefix+"NotificationARNs")
	}
	hasOtherTime := asked.minutes != 0 && m.minutes != asked.minutes
	if len(asked.alarms) > 0 && (hasOtherTime || !slices.Equal(m.alarms, asked.alarms)) {
		addresses = append(addresses, cloudformation.SettingsPrefix+"RollbackConfiguration")
	}
	return addresses
}
