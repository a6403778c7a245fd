"""Turn a text file, one text a line, into unit vectors for scalelaw.

    pip install sentence-transformers
    python examples/embed.py texts.txt embeddings.npy

Row i of the output belongs to line i of the input, so a label file can be written line for line.
"""

import argparse
from pathlib import Path

import numpy as np
from sentence_transformers import SentenceTransformer


def main() -> None:
    parser = argparse.ArgumentParser(description="Embed one text a line as unit vectors.")
    parser.add_argument("texts", type=Path, help="UTF-8 text file, one text a line")
    parser.add_argument("output", type=Path, help=".npy file to write")
    parser.add_argument(
        "--model", default="sentence-transformers/all-MiniLM-L6-v2", help="model name or folder"
    )
    parser.add_argument("--max-tokens", type=int, help="cut each text here instead of at the model's limit")
    arguments = parser.parse_args()

    try:
        with arguments.texts.open(encoding="utf-8-sig") as lines:
            texts = [line.strip() for line in lines]
    except (OSError, UnicodeDecodeError) as error:
        parser.error(f"cannot read {arguments.texts}: {error}")
    if not any(texts):
        parser.error(f"{arguments.texts} holds no text")

    model = SentenceTransformer(arguments.model)
    if arguments.max_tokens:
        model.max_seq_length = arguments.max_tokens
    vectors = model.encode(texts, normalize_embeddings=True, show_progress_bar=True)

    # An interrupted run must not leave half a file in place of a good one.
    partial = arguments.output.with_name(arguments.output.name + ".partial")
    with partial.open("wb") as file:
        np.save(file, vectors)
    partial.replace(arguments.output)


if __name__ == "__main__":
    main()
