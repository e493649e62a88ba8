// The fuzzer's targets without the fuzzer: on their seeds, and on each kind of input that once broke one.
#include <gtest/gtest.h>

#include "Files/Physics/PhysicsReader.h"
#include "Files/Physics/PhysicsRecords.h"
#include "Files/Physics/StandardPhysics.h"
#include "Fuzz/Seeds.h"
#include "Fuzz/Targets.h"
#include "GameWorld/Inventory/Items.h"
#include "Support/StoredGames.h"
#include "Support/WorldEdits.h"

namespace talus::fuzz {
namespace {

bool accepts(std::string_view target, std::string_view input) {
    return target_named(target)->run(ByteView(input));
}

/// Returns the saved-game seed with the first number of that name changed.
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
    for (const char* name : {"ticks_elapsed", "intensity", "waiting", "support_floor", "eye_height", "flash_decay"})
        EXPECT_FALSE(accepts("saves", saved_with(name, "2147483647"))) << name;
}

/// Changes the yard's world, saves it, and returns the result of loading it.
template <typename Change>
World reloaded(const Change& change) {
    GameState game = yard_game();
    change(game.world);
    Warnings warnings;
    return test::saved_and_loaded(game, warnings).world;
}

TEST(Fuzz, ASavedPlayerUsesOnlyAPanelOfTheRightKind) {
    const World& yard = yard_game().world;
    int rechargers = 0;
    int terminals = 0;
    for (Index side = 0; side < count_of(yard.level.sides); ++side) {
        const World world = reloaded([side](World& saved) {
            saved.players[0].recharging_side = side;
            saved.players[0].reading = {.terminal = 0, .side = side, .page = 1};
        });
        rechargers += world.players[0].recharging_side == side ? 1 : 0;
        terminals += world.players[0].reading.is_open() ? 1 : 0;
    }
    EXPECT_EQ(rechargers, 1);
    EXPECT_EQ(terminals, 1);
}

TEST(Fuzz, ASavedMonsterHuntsNoneThatIsGone) {
    const World world = reloaded([](World& saved) {
        saved.monsters[0].target = Actor::monster(1);
        saved.monsters[0].lock = TargetLock::losing;
        saved.monsters[1] = {};
    });
    EXPECT_FALSE(world.monsters[0].target.exists());
}

TEST(Fuzz, AnAttackThatThePhysicsLacksIsNotRepeated) {
    World world = yard_game().world;
    Monster& attacker = world.monsters[0];
    test::editable_constants(world).physics.monsters[attacker.type].melee.projectile = none;
    attacker.is_awake = true;
    attacker.action = MonsterAction::melee;
    attacker.target = Actor::player(0);
    attacker.lock = TargetLock::locked;
    attacker.shots_left = 1000;
    for (int i = 0; i < ticks_per_second; ++i) tick(world, std::array{PlayerInput{}});
    EXPECT_NE(world.monsters[0].action, MonsterAction::melee);
}

TEST(Fuzz, AnItemThatDoesNotExistIsNotBarred) {
    EXPECT_FALSE(is_barred(yard_game().world, 63));
}

TEST(Fuzz, WildPhysicsIsHeldInRange) {
    Physics wild = standard_physics();
    for (PhysicsConstants* gait : {&wild.walking, &wild.running}) {
        gait->deceleration = gait->angular_deceleration = gait->climb_acceleration = -fine_full_turn;
        gait->gravity = fine_full_turn;
    }
    wild.weapons[1].idle_width = 32767 * fixed_one;
    const Bytes file = encode_physics("Wild", wild);
    const Physics read = fill_from_standard_physics(parse_physics(file));
    EXPECT_EQ(read.running.deceleration, 0);
    EXPECT_EQ(read.weapons[1].idle_width, 256 * fixed_one);
    EXPECT_TRUE(accepts("physics", ByteView(file).chars()));
}

TEST(Fuzz, ThePlayersOwnLightMayBeAnyNumber) {
    EXPECT_TRUE(accepts("slopes", "<marathon><player light='32767'/></marathon>"));
}

}  // namespace
}  // namespace talus::fuzz
