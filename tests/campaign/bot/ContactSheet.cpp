#include "bot/ContactSheet.h"

#include <algorithm>

#include "Client/GameView.h"
#include "Client/Window.h"
#include "Game/Game.h"

namespace talus::bot {

Image contact_sheet(const GameState& start, std::span<const PlayerInput> inputs, Index first) {
    constexpr Size picture_size{384, 216};
    constexpr int columns = 5;
    Window window(WindowKind::hidden, picture_size);
    const auto target = window.backend().new_render_target(picture_size);
    Game game(start);
    GameView view(game.state());
    game.add_observer(view);

    Image sheet({columns * picture_size.width, pictures_on_a_sheet / columns * picture_size.height});
    Index ticks = 0;
    const InputSource replay = [&](std::span<PlayerInput> players) {
        players[0] = inputs[ticks++];
        return true;
    };
    Warnings unused;  // Only a change of level warns.
    for (int i = 0; i < pictures_on_a_sheet; ++i) {
        game.run(first + (count_of(inputs) - first) * i / pictures_on_a_sheet - ticks, replay, AtExit::stop,
                 unused);
        view.draw(window.backend(), 1, {}, picture_size, {});
        const Image picture = target->read();
        for (int y = 0; y < picture.height; ++y)
            std::copy_n(&picture.at(0, y), picture.width,
                        &sheet.at(i % columns * picture.width, i / columns * picture.height + y));
    }
    return sheet;
}

}  // namespace talus::bot
