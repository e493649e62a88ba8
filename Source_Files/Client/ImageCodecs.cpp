#include "Client/ImageCodecs.h"

#include <SDL_image.h>

#include <memory>
#include <stdexcept>

namespace talus {

Bytes encode_png(Image image) {
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
        SDL_CreateRGBSurfaceWithFormatFrom(image.pixels.data(), image.width, image.height, 32, 4 * image.width,
                                           SDL_PIXELFORMAT_RGBA32),
        SDL_FreeSurface);
    // SDL has no stream that grows in memory, so this one appends to `png`.
    Bytes png;
    SDL_RWops stream{};
    stream.hidden.unknown.data1 = &png;
    stream.seek = [](SDL_RWops*, Sint64, int) -> Sint64 { return 0; };
    stream.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        auto& bytes = *static_cast<Bytes*>(self->hidden.unknown.data1);
        const auto* const first = static_cast<const std::uint8_t*>(data);
        bytes.insert(bytes.end(), first, first + size * count);
        return count;
    };
    if (!surface || IMG_SavePNG_RW(surface.get(), &stream, 0) != 0) {
        throw std::runtime_error(std::string("cannot make a PNG: ") + SDL_GetError());
    }
    return png;
}

}  // namespace talus
