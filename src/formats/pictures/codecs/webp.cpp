// The first frame of a WebP file, lossy or lossless, through libwebp.

#include "formats/pictures/codecs/picture_file.hpp"

#ifdef GRIDWALK_WITHOUT_WEBP
void gridwalk::detail::read_webp(PictureFile& file) { file.fail(no_decoder); }
#else

#include <webp/decode.h>
#include <webp/demux.h>

#include <algorithm>
#include <memory>

#include "core/messages/message.hpp"

namespace gridwalk::detail {

void read_webp(PictureFile& file) {
  // The format can pack one colour without bound, so these are limits of ours. Only a nearly blank picture
  // passes the first, and one of more than `most_plain_pixels` is held to the second, as each pixel takes
  // four bytes to decode.
  constexpr double best_packing = 65536;
  constexpr double best_large_packing = 2048;
  constexpr double most_plain_pixels = 1 << 25;
  if (number_at(file.unread, 4, 4) + 8 > file.unread.size()) file.fail();
  const WebPData data{reinterpret_cast<const std::uint8_t*>(file.unread.data()), file.unread.size()};
  const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> webp(WebPDemux(&data), WebPDemuxDelete);
  WebPIterator frame{};
  const std::unique_ptr<WebPIterator, void (*)(WebPIterator*)> owner(&frame, WebPDemuxReleaseIterator);
  if (!webp || WebPDemuxGetFrame(webp.get(), 1, &frame) == 0) file.fail("it is damaged");
  file.set_size(WebPDemuxGetI(webp.get(), WEBP_FF_CANVAS_WIDTH),
                WebPDemuxGetI(webp.get(), WEBP_FF_CANVAS_HEIGHT), best_packing);
  Image& image = file.image;
  if (1.0 * image.width * image.height >
      std::max(most_plain_pixels, best_large_packing * static_cast<double>(data.size)))
    file.fail(concat("it is ", image.width, 'x', image.height,
                     " pixels, and nearly blank. Crop it or scale it down"));
  // The demuxer has checked that the frame lies within the canvas. What it leaves bare is transparent.
  image.bytes.resize(image.row_bytes() * image.height);
  const std::size_t corner = image.row_bytes() * frame.y_offset + std::size_t{4} * frame.x_offset;
  if (WebPDecodeRGBAInto(frame.fragment.bytes, frame.fragment.size, &image.bytes[corner],
                         image.bytes.size() - corner, static_cast<int>(image.row_bytes())) == nullptr)
    file.fail("it is damaged");
}

}  // namespace gridwalk::detail

#endif
