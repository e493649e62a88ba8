#include "bot/ContactSheet.h"

#include <algorithm>

#include "Client/GameView.h"
#include "Client/Window.h"
#include "Render/OpenGL/Canvas.h"

namespace talus::bot {

Image contact_sheet(GameState game, std::span<const PlayerInput> inputs, Index first) {
    constexpr Size picture_size{384, 216};
    constexpr int columns = 5;
    const Window window(WindowKind::hidden, picture_size);
    const gl::Canvas canvas(picture_size);
    GameWatcher watcher(game);
    GameView view(watcher, gl::TextureFilter::smooth);

    Image sheet({columns * picture_size.width, pictures_on_a_sheet / columns * picture_size.height});
    Index ticks = 0;
    for (int i = 0; i < pictures_on_a_sheet; ++i) {
        for (; ticks < std::min(first + (count_of(inputs) - first) * i / pictures_on_a_sheet, count_of(inputs));
             ++ticks) {
            tick(game.world, inputs.subspan(ticks, 1));
            watcher.note_tick(inputs[ticks]);
        }
        view.draw(1, {}, picture_size, {});
        const Image picture = canvas.read();
        for (int y = 0; y < picture.height; ++y)
            std::copy_n(&picture.at(0, y), picture.width,
                        &sheet.at(i % columns * picture.width, i / columns * picture.height + y));
    }
    return sheet;
}

}  // namespace talus::bot
