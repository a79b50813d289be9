"""All that the core asks of its host. These modules are the laptop's side; another host supplies its own.

| Module       | Offers                                           | On the laptop            |
|--------------|--------------------------------------------------|--------------------------|
| `networks`   | `run`, `prepare`                                 | onnxruntime              |
| `pixels`     | `warp`, `halve`, `look_up`                       | OpenCV                   |
| `assignment` | `assign`                                         | SciPy                    |
| `tokens`     | `Tokeniser`                                      | tokenizers               |
| `assets`     | Shipped data, model files, the user's own folder | The disk, Hugging Face   |
| `qr`         | `qr_rows`                                        | segno                    |
| `decoder`    | `decode`, `encode_jpeg`                          | Pillow, OpenCV           |
| `chat`       | The optional language model                      | httpx                    |

`arrays` and `models` are the same on every host. Nothing is imported here, so that a use case loads only
the libraries that it needs.
"""
