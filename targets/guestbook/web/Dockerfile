ARG BASE_IMAGE=python:3.12-slim
FROM ${BASE_IMAGE}
RUN python3 -m pip install --no-cache-dir flask redis
WORKDIR /app
COPY app.py .
USER 65534
CMD ["python3", "-m", "flask", "run", "--host", "0.0.0.0", "--port", "8080"]
