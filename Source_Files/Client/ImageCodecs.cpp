#include "Client/ImageCodecs.h"

#include <SDL_image.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

namespace talus {

using SurfaceOwner = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

std::optional<Image> decode_image(ByteView bytes, ImageFormat format) {
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> stream(
        SDL_RWFromConstMem(bytes.begin(), static_cast<int>(bytes.size())), SDL_RWclose);
    if (!stream) return std::nullopt;
    const SurfaceOwner loaded((format == ImageFormat::png ? IMG_LoadPNG_RW : IMG_LoadJPG_RW)(stream.get()),
                              SDL_FreeSurface);
    const SurfaceOwner rgba(loaded ? SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0) : nullptr,
                            SDL_FreeSurface);
    if (!rgba) return std::nullopt;
    Image image({rgba->w, rgba->h});
    std::copy_n(static_cast<const Pixel*>(rgba->pixels), image.pixels.size(), image.pixels.begin());
    return image;
}

Bytes encode_png(Image image) {
    const SurfaceOwner surface(SDL_CreateRGBSurfaceWithFormatFrom(image.pixels.data(), image.width, image.height,
                                                                  32, 4 * image.width, SDL_PIXELFORMAT_RGBA32),
                               SDL_FreeSurface);
    // SDL has no growable memory stream, so this one appends to `png`.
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
