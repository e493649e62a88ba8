// Loading and ticking: the first level of Landing Station, each real one if TALUS_TEST_DATA names them, and
// generated ones in pairs that differ in one thing.
#include <benchmark/benchmark.h>

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include <algorithm>

#include "Benchmarks/Field.h"
#include "Game/State/GameState.h"
#include "GameWorld/Monsters/Spawning.h"
#include "GameWorld/Simulation.h"
#include "Render/Level/LevelMesh.h"
#include "Render/Level/Visibility.h"
#include "Render/Materials/TextureLibrary.h"
#include "Scenario/Scenario.h"
#include "Support/RealData.h"

namespace talus::test {
namespace {

/// Monsters kill each other, so a longer fight would time fewer of them.
constexpr int ticks_in_a_fight = 30 * ticks_per_second;
/// Each fight has its own seed. One can cost a third more than another, depending on how the monsters jam.
constexpr int fights = 8;

/// Returns 0 if the C library does not report it.
double mebibytes_in_heap() {
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
#else
    return 0;
#endif
}

World load_world(const std::string& path, int number) {
    Warnings warnings;
    const Scenario scenario({.path = path}, warnings);
    World world(scenario.level(number, warnings), scenario.physics(number), scenario.settings(number, warnings), 0);
    world.players.push_back(spawn_player(world, default_start(world.level)));
    return world;
}

/// Times loading a world and its mesh from the file. The `MiB` counter is the memory that they hold.
void load(benchmark::State& state, const std::string& path, int number) {
    while (state.KeepRunning()) {
        const double before = mebibytes_in_heap();
        const World world = load_world(path, number);
        const Visibility visibility(world.level);
        LevelMesh mesh(world);
        benchmark::DoNotOptimize(mesh);
        state.counters["MiB"] = mebibytes_in_heap() - before;
    }
}

/// Times decoding the level's textures from the Shapes file.
void load_textures(benchmark::State& state, const std::string& path, int number) {
    const World world = load_world(path, number);
    const UsedTextures used_textures = LevelMesh(world).used_textures();
    const std::string shapes = TALUS_BINARY_DIR "/share/talus/Shapes.shpA";
    while (state.KeepRunning()) {
        TextureLibrary library(std::nullopt, [&] { return ShapesFile(shapes, read_forks(shapes)); });
        for (const WallTexture texture : used_textures.walls)
            benchmark::DoNotOptimize(library.wall(texture, world.level, world.settings));
        for (const ShapeId sky : used_textures.landscapes)
            benchmark::DoNotOptimize(library.landscape(sky, world.level, world.settings));
    }
}

void run_about(benchmark::State& state, const std::string& path, int number) {
    World world = load_world(path, number);
    while (state.KeepRunning()) {
        const PlayerInput input = PlayerInput{}
                                      .hold(ActionFlag::run)
                                      .hold(world.ticks % 100 < 88 ? ActionFlag::forward : ActionFlag::turn_left);
        tick(world, {&input, 1});
    }
}

/// The player stands still and cannot die. Each fight starts with an empty navigation cache, so filling it is
/// timed.
void time_fights(benchmark::State& state, const std::string& path, int number, void (*rouse)(World&, Index)) {
    Warnings warnings;
    const GameState game = load_game({.scenario = {.path = path}, .level = number}, warnings);
    World world = game.world;
    double awake = 0;
    for (std::uint64_t seed = 0; state.KeepRunningBatch(ticks_in_a_fight); ++seed) {
        state.PauseTiming();
        world = World(game.world);
        world.random = {seed};
        for (Index i = 0; i < count_of(world.monsters); ++i) rouse(world, i);
        state.ResumeTiming();
        for (const PlayerInput nothing; world.ticks < ticks_in_a_fight;) {
            world.players[0].vitals = {.health = 10000};
            tick(world, {&nothing, 1});
        }
        state.PauseTiming();
        awake += static_cast<double>(std::count_if(world.monsters.begin(), world.monsters.end(),
                                                   [](const Monster& monster) { return monster.is_awake; }));
        state.ResumeTiming();
    }
    state.counters["monsters"] = static_cast<double>(game.world.monsters.size());
    state.counters["awake_at_end"] = awake / fights;
}

/// Every monster is woken. Some are then killed, and some go back to sleep.
void fight(benchmark::State& state, const std::string& path, int number) {
    time_fights(state, path, number, wake);
}

/// Every monster hunts the player and none can die, so they end in a jam.
void siege(benchmark::State& state, const std::string& path, int number) {
    time_fights(state, path, number, [](World& world, Index monster) {
        world.monsters[monster].health = 1 << 20;
        hunt_nearest_player(world, monster);
    });
}

using Measure = void (*)(benchmark::State&, const std::string& path, int number);

/// `bind` runs one measure on one level.
void register_measures(const std::string& name, const auto& bind) {
    const auto add = [&](const std::string& prefix, Measure measure) {
        return benchmark::RegisterBenchmark((prefix + name).c_str(), bind, measure);
    };
    add("load/", load)->Unit(benchmark::kMillisecond);
    add("textures/", load_textures)->Unit(benchmark::kMillisecond);
    add("tick/", run_about)->Unit(benchmark::kMicrosecond);
    add("fight/", fight)->Unit(benchmark::kMicrosecond)->Iterations(fights * ticks_in_a_fight);
    add("siege/", siege)->Unit(benchmark::kMicrosecond)->Iterations(fights * ticks_in_a_fight);
}

void register_level(const std::string& name, const std::string& path, int number) {
    register_measures(name,
                      [path, number](benchmark::State& state, Measure measure) { measure(state, path, number); });
}

void register_field(const std::string& name, const Field& field) {
    register_measures("field/" + name, [field](benchmark::State& state, Measure measure) {
        const Scratch scratch;
        measure(state, write_field(field, scratch), 0);
    });
}

void register_fields() {
    constexpr int room = 2 * units_per_world;
    // No more polygons than a monster searches on flat ground, so that both of the pair do the same work.
    register_field("flat", {.polygons = 255, .cell = room, .is_sloped = false, .monsters = 50});
    register_field("sloped", {.polygons = 255, .cell = room, .monsters = 50});
    for (const int polygons : {1000, 10000})
        register_field("polygons:" + std::to_string(polygons), {.polygons = polygons, .monsters = 50});
    for (const int monsters : {50, 500})
        register_field("monsters:" + std::to_string(monsters),
                       {.polygons = 900, .cell = room, .monsters = monsters});
    register_field("moving:500", {.moving_floors = 500, .monsters = 50});
}

}  // namespace
}  // namespace talus::test

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): a bad list of levels may stop it.
    using namespace talus::test;
    benchmark::Initialize(&argc, argv);
    register_level("landing", TALUS_BINARY_DIR "/share/talus/Landing Station", 0);
    register_fields();
    if (!real_data_folder().empty()) {
        for (const auto& row : read_table(real_file("levels.tsv"))) {
            register_level(row[0] + ':' + row[1], real_file(row[0]), std::stoi(row[1]));
        }
    }
    benchmark::RunSpecifiedBenchmarks();
}
