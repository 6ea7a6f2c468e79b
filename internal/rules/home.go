package rules

import (
	"strings"

	"github.com/trueplan/trueplan/internal/equiv"
)

// awsHome returns the partition, account and region of the resource, as far as
// its own attributes give them.
func (s *Site) awsHome() equiv.ARN {
	home, ok := equiv.ParseARN(s.Live.Get("arn").Text())
	if !ok {
		home, _ = equiv.ParseARN(s.Live.Get("id").Text())
	}
	if home.Region == "" {
		home.Region = s.Live.Get("region").Text()
	}
	if home.Account == "" {
		home.Account = s.Naming.Field(s.Live, "owner_id").Text()
	}
	return home
}

func (s *Site) googleHome() equiv.GoogleHome {
	last := func(name string) string {
		text := s.Live.Get(name).Text()
		return text[strings.LastIndexByte(text, '/')+1:]
	}
	home := equiv.GoogleHome{Project: s.Live.Get("project").Text(), Region: last("region"), Zone: last("zone")}
	if dash := strings.LastIndexByte(home.Zone, '-'); home.Region == "" && dash > 0 {
		home.Region = home.Zone[:dash]
	}
	return home
}
