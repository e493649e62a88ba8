// When each hook is called, and what it may change.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Combat/Projectiles.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Mechanisms/ControlPanels.h"
#include "GameWorld/Monsters/Spawning.h"
#include "Support/Arena.h"
#include "Support/StandardTypes.h"

namespace talus::test {
namespace {

using testing::ElementsAre;

/// Records every hook except those that run in each tick.
struct Recorder : TickHooks {
    std::vector<std::string> calls;
    std::vector<DamageInfo> hits;
    Handle<Projectile> last_projectile;
    /// Runs once, at the start of the next tick.
    std::function<void()> action;

    void note(std::string_view name, Index number) { calls.push_back(fmt::format("{} {}", name, number)); }

    void before_tick(World&, std::span<PlayerInput>) override {
        if (action) std::exchange(action, {})();
    }
    void actor_damaged(World&, Actor victim, const DamageInfo& hit) override {
        note(victim.is_player() ? "player damaged" : "monster damaged", victim.index);
        hits.push_back(hit);
    }
    void actor_killed(World&, Actor victim, const DamageInfo& hit) override {
        note(victim.is_player() ? "player killed" : "monster killed", victim.index);
        hits.push_back(hit);
    }
    void projectile_created(World& world, Handle<Projectile> projectile) override {
        note("fired", world.projectiles.find(projectile)->type);
        last_projectile = projectile;
    }
    void projectile_detonated(World&, Index type, Actor, const Spot&) override { note("detonated", type); }
    void item_created(World& world, Handle<Item> item) override { note("created", world.items.find(item)->type); }
    void item_taken(World&, Index, Index type) override { note("taken", type); }
    void platform_switched(World&, Index platform) override { note("platform", platform); }
    void light_switched(World&, Index light) override { note("light", light); }
    void panel_used(World&, Index player, Index) override { note("used", player); }
    void panel_left(World&, Index player, Index) override { note("left", player); }
    void switch_shot(World&, Handle<Projectile> projectile, Index) override {
        note("shot", projectile == last_projectile);
    }
};

/// The player faces a panel of that class, which controls light 0, platform polygon 1 or terminal 0.
Arena facing_panel(ControlPanelClass panel_class) {
    Level level = build_level({}, {{0, 4, level_at(0), level_at(1)}, {4, 5, level_at(0), level_at(2)}});
    level.polygons[1].type = PolygonType::platform;
    level.platforms = {
        {.polygon = 1, .flags = bit_of(PlatformFlag::moves_floor), .speed_per_tick = 1, .floor = {0, 1024}}};
    level.terminals = {{.pages = {{.kind = PageKind::unfinished}, {.kind = PageKind::information}}}};
    const auto types = standard_settings(false).panels;
    Side& side = level.sides[level.polygons[0].edges[3].side];
    side.flags = Side::is_control_panel;
    side.panel_type =
        static_cast<int>(std::ranges::find(types, panel_class, &ControlPanelType::panel_class) - types.begin());
    side.panel_parameter = panel_class == ControlPanelClass::platform_switch ? 1 : 0;
    return {Site{}, level, {0.5, 0}, 180};
}

TEST(TickHooks, ThatDoNothingChangeNothing) {
    Arena plain = armed_with(rifle);
    plain.hunter(trooper, {6, 0});
    Arena hooked = plain;
    Recorder recorder;
    hooked.hooks = &recorder;
    plain.run("200 fire");
    hooked.run("200 fire");
    EXPECT_EQ(hash_of(hooked.world), hash_of(plain.world));
    EXPECT_FALSE(recorder.hits.empty());
    EXPECT_EQ(hooked.world.hooks, nullptr);
}

TEST(TickHooks, BeforeTickRewritesInputAndAfterTickSeesTheResult) {
    struct Driver : TickHooks {
        std::vector<std::int64_t> ticks;
        void before_tick(World& world, std::span<PlayerInput> inputs) override {
            ticks.push_back(world.ticks);
            inputs[0].hold(ActionFlag::forward);
        }
        void after_tick(World& world) override { ticks.push_back(world.ticks); }
    } driver;
    Arena driven = long_hall();
    driven.hooks = &driver;
    EXPECT_EQ(driven.run("2 -").back().player.position, long_hall().run("2 forward").back().player.position);
    EXPECT_THAT(driver.ticks, ElementsAre(0, 1, 1, 2));
}

TEST(TickHooks, DamageNamesItsAggressorAndItsProjectile) {
    for (const Index type : {bullet, rocket}) {
        Arena arena = long_hall();
        arena.monster(fighter, {6, 0}, 0).health = 1;
        Recorder recorder;
        arena.hooks = &recorder;
        recorder.action = [&] {
            fire(arena.world, {.type = type, .owner = Actor::player(0), .muzzle = arena.spot_at({1, 0}, 0.4)});
        };
        arena.run("40 -");
        EXPECT_THAT(recorder.calls, ElementsAre(fmt::format("fired {}", type), fmt::format("detonated {}", type),
                                                "monster damaged 0", "monster killed 0"));
        for (const DamageInfo& hit : recorder.hits) {
            EXPECT_EQ(hit.aggressor, Actor::player(0));
            EXPECT_EQ(hit.projectile, recorder.last_projectile);
        }
        EXPECT_EQ(arena.world.projectiles.find(recorder.last_projectile), nullptr);
    }
}

TEST(TickHooks, RestoringHealthPreventsADeath) {
    struct Healer : Recorder {
        void actor_damaged(World& world, Actor victim, const DamageInfo&) override {
            (victim.is_player() ? world.players[0].vitals.health : world.monsters[0].health) = 7;
        }
    } healer;
    Recorder bystander;
    for (Recorder* const hooks : {static_cast<Recorder*>(&healer), &bystander}) {
        Arena arena = long_hall();
        arena.monster(fighter, {20, 0});
        arena.hooks = hooks;
        hooks->action = [&] {
            for (const Actor victim : {Actor::player(0), Actor::monster(0)})
                apply_damage(arena.world, {{.type = by_bullet, .base = 1000}}, victim);
        };
        arena.run("1 -");
        EXPECT_EQ(arena.player().is_alive(), hooks == &healer);
        EXPECT_EQ(arena.world.monsters[0].is_alive(), hooks == &healer);
    }
    EXPECT_THAT(healer.calls, ElementsAre());
    EXPECT_THAT(bystander.calls,
                ElementsAre("player damaged 0", "player killed 0", "monster damaged 0", "monster killed 0"));
}

TEST(TickHooks, MaySpawnWithoutMovingTheObjectsInUse) {
    struct Spawner : TickHooks {
        int hits = 0;
        void actor_damaged(World& world, Actor victim, const DamageInfo& hit) override {
            if (++hits > 1) return;
            const Monster* const monster = &world.monsters[victim.index];
            const Projectile* const projectile = world.projectiles.find(hit.projectile);
            for (int i = 0; i < 40; ++i) {
                add_monster(world, fighter, spot_on_floor(world.level, 0, world_to_fine({20, i / 2.0 - 10})), 0);
                fire(world, {.type = rocket, .muzzle = monster->spot.raised_by(9 * fine_per_world)});
            }
            EXPECT_EQ(&world.monsters[victim.index], monster);
            EXPECT_EQ(world.projectiles.find(hit.projectile), projectile);
        }
    } spawner;
    Arena arena = long_hall();
    arena.monster(fighter, {3, 0}, 0);
    arena.hooks = &spawner;
    fire(arena.world, {.type = bullet, .owner = Actor::player(0), .muzzle = arena.spot_at({1, 0}, 0.4)});
    arena.run("10 -");
    EXPECT_EQ(arena.world.monsters.size(), 41U);
    EXPECT_EQ(arena.world.projectiles.size(), 40U);
}

TEST(TickHooks, ReportItemsCreatedAndTaken) {
    Arena arena = long_hall();
    Recorder recorder;
    arena.hooks = &recorder;
    recorder.action = [&] { drop_item(arena.world, rifle_magazine, arena.spot_at({0.2, 0}), 0); };
    arena.run("2 -");
    EXPECT_THAT(recorder.calls, ElementsAre("created 6", "taken 6"));
}

TEST(TickHooks, ReportEachKindOfControlPanel) {
    const auto calls_for = [](ControlPanelClass panel_class, std::string_view script) {
        Arena arena = facing_panel(panel_class);
        arena.player().vitals.oxygen = 100;
        Recorder recorder;
        arena.hooks = &recorder;
        arena.run(script);
        return recorder.calls;
    };
    using enum ControlPanelClass;
    EXPECT_THAT(calls_for(light_switch, "1 action"), ElementsAre("used 0", "light 0"));
    EXPECT_THAT(calls_for(platform_switch, "1 action"), ElementsAre("used 0", "platform 0"));
    EXPECT_THAT(calls_for(pattern_buffer, "1 action"), ElementsAre("used 0"));
    EXPECT_THAT(calls_for(terminal, "1 action; 5 -"), ElementsAre("used 0"));
    EXPECT_THAT(calls_for(terminal, "1 action; 5 -; 1 map"), ElementsAre("used 0", "left 0"));
    EXPECT_THAT(calls_for(oxygen, "1 action; 5 -"), ElementsAre("used 0"));
    for (const char* const ending : {"1 action", "5 backward", "400 -"})
        EXPECT_THAT(calls_for(oxygen, fmt::format("1 action; 5 -; {}", ending)), ElementsAre("used 0", "left 0"))
            << ending;
}

TEST(TickHooks, ReportASwitchThatIsShot) {
    Arena arena = facing_panel(ControlPanelClass::light_switch);
    editable_constants(arena.world).physics.projectiles[bullet].flags |=
        1U << static_cast<int>(ProjectileFlag::works_switches);
    Recorder recorder;
    arena.hooks = &recorder;
    recorder.action = [&] {
        fire(arena.world, {.type = bullet, .muzzle = arena.spot_at({1, 1}, 0.5), .yaw = half_turn});
    };
    arena.run("5 -");
    EXPECT_THAT(recorder.calls, ElementsAre("fired 2", "detonated 2", "shot 1", "light 0"));
}

}  // namespace
}  // namespace talus::test
