FROM python:3.11-slim

# LightGBM needs OpenMP.
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 && rm -rf /var/lib/apt/lists/*
COPY . /src
RUN pip install --no-cache-dir --constraint /src/requirements.lock /src && rm -rf /src
RUN useradd --create-home warraq && install -d -o warraq -m 700 /data

USER warraq
ENV WARRAQ_HOME=/data PYTHONUNBUFFERED=1
VOLUME /data
ENTRYPOINT ["warraq"]
