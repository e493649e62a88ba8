// The fuzzer's targets without the fuzzer: on their seeds, and on each kind of input that once broke one.
#include <gtest/gtest.h>

#include "Fuzz/Seeds.h"
#include "Fuzz/Targets.h"

namespace talus::fuzz {
namespace {

bool accepts(std::string_view target, std::string_view input) {
    return target_named(target)->run(ByteView(input));
}

/// The seed of the saved games, with the first number of that name changed.
std::string saved_with(const std::string& name, const std::string& value) {
    std::string text(ByteView(saves_seeds().front()).chars());
    const std::size_t start = text.find(':', text.find('"' + name + '"')) + 1;
    return text.replace(start, text.find_first_of(",}", start) - start, value);
}

TEST(Fuzz, EverySeedLoadsAndPlays) {
    for (const Target& target : targets()) {
        const std::vector<Bytes> seeds = target.seeds();
        for (Index i = 0; i < count_of(seeds); ++i) EXPECT_TRUE(target.run(seeds[i])) << target.name << ' ' << i;
    }
}

TEST(Fuzz, NoiseIsRefused) {
    for (const Target& target : targets()) EXPECT_FALSE(accepts(target.name, "#<\xFF noise")) << target.name;
}

TEST(Fuzz, ASavedGameHoldsOnlyWholeNumbers) {
    for (const char* name : {"level", "seed", "ticks", "health"}) {
        EXPECT_TRUE(accepts("saves", saved_with(name, "0"))) << name;
        for (const char* value : {"1e300", "0.5", "\"0\""})
            EXPECT_FALSE(accepts("saves", saved_with(name, value))) << name << ' ' << value;
    }
    EXPECT_FALSE(accepts("saves", saved_with("level", "4294967296")));
}

TEST(Fuzz, ASavedGamesNumbersLeaveRoomForSums) {
    for (const char* name : {"ticks", "ticks_in_level", "last_alarm_tick", "planned_tick", "last_save_tick"})
        EXPECT_FALSE(accepts("saves", saved_with(name, "-9223372036854775808"))) << name;
    for (const char* name : {"ticks_elapsed", "intensity", "waiting", "support_floor", "eye_height"})
        EXPECT_FALSE(accepts("saves", saved_with(name, "2147483647"))) << name;
}

}  // namespace
}  // namespace talus::fuzz
