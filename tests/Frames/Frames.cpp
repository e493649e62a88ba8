// Whole frames at 1280x720, with the HUD, of a generated hall whose 500 tiles are all in view.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>

#include "Client/GameView.h"
#include "Client/Window.h"
#include "Frames/Allocations.h"
#include "Frames/Seeking.h"
#include "Game/Game.h"
#include "Render/Level/Visibility.h"
#include "Render/Scene/Scene.h"
#include "Support/Scratch.h"
#include "map/commands/BuildCommand.h"

namespace talus::test {
namespace {

constexpr Size screen{1280, 720};
constexpr int tiles_deep = 25;
constexpr int tiles_wide = 20;
/// Everything that moves repeats itself in this many ticks.
constexpr int cycle = 2 * ticks_per_second;
constexpr int frames_to_a_tick = 2;

enum class Tiles : std::uint8_t { sloped, without_slopes, tilting, rippling, flooded };

std::string tile(Tiles tiles, int x, int y) {
    std::string text = fmt::format("room t{0}_{1} {0},{1} {2},{1} {2},{3} {0},{3}\n", x, y, x + 1, y + 1);
    const auto zigzag = [x, y](double base, double rise) {
        return fmt::format("{},{},{} {},{},{}", x, y, base + rise * (x & 1), x + 1, y, base + rise * (1 - (x & 1)));
    };
    const std::string wave = " amplitude=0.1 wavelength=4 seconds=2 direction=30\n";
    if (tiles == Tiles::rippling) return text + "ceiling 6\nwave floor" + wave;
    if (tiles == Tiles::flooded) return text + "floor -1\nceiling 6\nflooded sea\nwave liquid" + wave;
    text += fmt::format("floor {}\nceiling {}\n", zigzag(0, 0.1), zigzag(6, 0.1));
    if (tiles == Tiles::tilting)
        text += fmt::format("motion floor mode=loop\nkey 1 {}\n", zigzag(0.1 * ((y + tiles_wide) % 3), -0.3));
    return text;
}

/// The player looks down on the tiles from a balcony. `unseen` more polygons lie in a sealed cave.
std::string hall(Tiles tiles, int unseen) {
    std::string text =
        "plan 1\nlevel \"Hall\"\nstart -25.5,0 facing=0\nliquid sea water -0.2\n"
        "room balcony -26,-10 -25,-10 -25,10 -26,10\nfloor 3\nceiling 6\n"
        "room apron -25,-10 -12,-10 -12,10 -25,10\nceiling 6\n";
    for (int i = 0; i < tiles_deep * tiles_wide; ++i) text += tile(tiles, i / tiles_wide - 12, i % tiles_wide - 10);
    constexpr int cells_in_row = 100;
    if (unseen > 0) text += "ground unseen -28,-28 cell=0.125\n";
    for (int row = 0; unseen > 0 && row <= unseen / cells_in_row; ++row) {
        text += "row";
        for (int column = 0; column <= cells_in_row; ++column) text += (row + column) % 2 == 0 ? " 0" : " 0.03";
        text += '\n';
    }
    return text;
}

GameState game_in_hall(Tiles tiles, int unseen) {
    const Scratch scratch;
    Warnings warnings;
    build_map({scratch.write("hall.plan", hall(tiles, unseen))}, scratch.path("Hall.sceA"), warnings);
    return load_game(
        {.scenario = {.path = scratch.path("Hall.sceA"), .without_slopes = tiles == Tiles::without_slopes}},
        warnings);
}

void count_what_is_seen(const World& world, benchmark::State& state) {
    Visibility sight(world.level);
    sight.update(world.level, capture_scene(world, 0).camera, static_cast<double>(screen.width) / screen.height);
    state.counters["polygons"] = count_of(world.level.polygons);
    state.counters["seen"] = count_of(sight.polygons());
    state.counters["moving"] =
        static_cast<double>(std::count_if(sight.polygons().begin(), sight.polygons().end(), [&](Index polygon) {
            return std::binary_search(world.moving_polygons.begin(), world.moving_polygons.end(), polygon);
        }));
}

/// Runs one tick every other frame. The time and the allocation count include the ticks.
void frames(benchmark::State& state, Tiles tiles, int unseen) {
    Game game(game_in_hall(tiles, unseen));
    const Window window(WindowKind::hidden, screen);
    const auto canvas = window.backend().new_render_target(screen);
    GameView view(game.state());
    game.add_observer(view);
    Warnings warnings;
    const InputSource idle = [](std::span<PlayerInput>) { return true; };
    std::int64_t frame = 0;
    const auto draw_and_count = [&] {
        const std::int64_t before = allocations_so_far();
        if (frame % frames_to_a_tick == 0) game.run(1, idle, AtExit::stop, warnings);
        view.draw(window.backend(), static_cast<double>(frame++ % frames_to_a_tick + 1) / frames_to_a_tick, {},
                  screen, {});
        window.backend().finish();
        return allocations_so_far() - before;
    };
    // A warm-up cycle lets the vectors reach their sizes and the driver compile its shaders.
    while (frame < cycle * frames_to_a_tick) draw_and_count();

    std::int64_t allocations = 0;
    while (state.KeepRunning()) allocations += draw_and_count();
    state.counters["allocations"] = static_cast<double>(allocations);
    state.counters["fps"] = {1, benchmark::Counter::kIsIterationInvariantRate};
    count_what_is_seen(game.state().world, state);
}

void add(const char* name, Tiles tiles, int unseen = 0) {
    benchmark::RegisterBenchmark(name, frames, tiles, unseen)
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime()
        ->Iterations(cycle * frames_to_a_tick);
}

}  // namespace
}  // namespace talus::test

int main(int argc, char** argv) {
    using namespace talus::test;
    benchmark::Initialize(&argc, argv);
    add("slopes/all", Tiles::sloped);
    add("slopes/none", Tiles::without_slopes);
    add("size/1000", Tiles::sloped, 500);
    add("size/10000", Tiles::sloped, 9500);
    add("moving/tilting", Tiles::tilting);
    add("moving/rippling", Tiles::rippling);
    add("moving/flooded", Tiles::flooded);
    add_seeking();
    benchmark::RunSpecifiedBenchmarks();
}
